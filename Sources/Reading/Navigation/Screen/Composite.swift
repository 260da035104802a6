import SpokenText
import UITree

/// A row, a cell or a list's item that is said as one when it has the focus. Swipes go through the stops inside it.
package struct Composite: Equatable, Sendable {
  package let stops: Range<Int>
  let position: Position?
  let takesTab: Bool
}

extension Screen {
  /// This bounds the work for an item that holds a whole page.
  private static let mostStopsInComposite = 200

  /// The composite that the Tab key comes to in place of a stop.
  package func composite(takingTabAt stop: Int) -> NodeID? {
    guard !composites.isEmpty, let view = tree[stops[stop].identity] else { return nil }
    return ([view.identity] + view.ancestors.map(\.identity)).last { id in
      composites[id].map { $0.takesTab && $0.stops.first == stop } == true
    }
  }

  /// A composite as one element: its author's name for it, or else all that is in it.
  package func element(ofComposite id: NodeID) -> Node? {
    guard let composite = composites[id], let view = tree[id], let first = stops[composite.stops].first else {
      return nil
    }
    var element = view.node
    let words = stops[composite.stops].prefix(Self.mostStopsInComposite).flatMap { stop in
      [stop.node.label, stop.node.isSecure || stop.node.roles[.switch] ? nil : stop.node.value].compactMap(\.self)
    }
    element.label = (element.nameSource == .contents ? nil : element.label) ?? RichText(joining: words)
    element.language = Inheritance(of: view).passing(through: element).language
    element.cell = element.roles.containsAny(of: .cells) ? first.node.cell : nil
    element.position = composite.position ?? element.position
    return element
  }
}
