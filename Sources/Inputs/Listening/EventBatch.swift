import Navigation
import ScreenReader
import Support
import TreeFormats
import UITree

/// What a live source has done, as the events for a screen reader.
package struct EventBatch: Sendable {
  package var events: [Event]
  /// What kept something from being heard.
  package var faults: [Diagnostic]
  /// If the source has had a key, a click or an address: how many of the events came before the last of those.
  package var countBeforeUse: Int?
  /// The keys of a kiosk that the source has not been given, since each has an event of its own.
  package var keptKeys: [Keystroke] = []
  /// Why the screen may yet change, or lack something, if that was asked.
  package var reasonUnready: Diagnostic?
  /// The whole page or window, if that was asked for and could be read.
  package var page: Tree?
  package var pendingRequest: PendingRequest?
  /// Whether every tab or window that was heard has been closed.
  package var lacksPage: Bool = false
  /// The element that a test has pointed at, if that was asked.
  package var pointed: PointedElement?
  var screenshot: PageScreenshot?
  /// Why there will be no more events, if the source has gone.
  package var end: Unavailable?

  package init(events: [Event] = [], faults: [Diagnostic] = [], countBeforeUse: Int? = nil) {
    (self.events, self.faults, self.countBeforeUse) = (events, faults, countBeforeUse)
  }
}

package struct PendingRequest: Sendable {
  package let name: String
  package let age: Duration

  package init(name: String, age: Duration) { (self.name, self.age) = (name, age) }
}

/// An element that a test has chosen, by sending it the event `utter-point`. The tree may lack any of these nodes.
package struct PointedElement: Sendable {
  /// The element and all that is drawn inside it, in order.
  package let contents: [NodeID]
  /// The nearest comes first.
  private let ancestors: [NodeID]
  /// The stop at which a listener would hear the element.
  package private(set) var stop: NodeID?

  package init(contents: [NodeID], ancestors: [NodeID]) { (self.contents, self.ancestors) = (contents, ancestors) }

  package func placed(on screen: Screen) -> PointedElement {
    var placed = self
    let stops = Set(screen.stops.map(\.identity))
    placed.stop = (contents + ancestors).first(where: stops.contains)
    return placed
  }
}
