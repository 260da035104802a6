import Documents
import UITree

/// The screen, and where the listener is on it.
package struct Cursor: Sendable {
  package private(set) var screen: Screen = Screen()
  /// The stop that moves start from.
  package private(set) var stop: Int?
  /// An element that was given the focus without being on the screen.
  private(set) var inline: Screen?
  /// How far a rotor has gone inside the focused element.
  var inside: (rotor: Rotor.Standard, index: Int)?

  /// What has the focus, and the screen that it is on.
  var focus: (screen: Screen, stop: Int)? {
    if let inline { return (inline, 0) }
    return stop.map { (screen, $0) }
  }

  package var node: Node? { focus.map { $0.screen.stops[$0.stop].node } }

  /// Whether a key that is pressed now could be part of a secret.
  var isEditingSecureField: Bool {
    node?.traits[.secureTextField] == true
      || screen.stops.contains { $0.node.traits[.secureTextField] && $0.node.traits[.isEditing] }
  }

  mutating func move(to stop: Int?) { (self.stop, inline, inside) = (stop, nil, nil) }

  mutating func focus(onInline element: Screen) { (inline, inside) = (element, nil) }

  mutating func show(_ screen: Screen) {
    self.screen = screen
    move(to: nil)
  }

  /// Replaces the screen with a newer version, and says whether the focus had to leave its element.
  mutating func refresh(_ new: Screen) -> Bool {
    let old = screen
    let same = stop.flatMap { new.counterpart(of: $0, in: old) }
    screen = new
    // A modal takes the focus when it appears, and whenever the focus would otherwise be lost.
    if let modal = new.modal, same.map({ old.modal == nil && !modal.contains($0) }) ?? (old.modal == nil || stop != nil)
    {
      let nearest = old.modal == nil ? nil : stop.flatMap { new.nearestStop(to: $0, in: old) }
      move(to: nearest.flatMap { modal.contains($0) ? $0 : nil } ?? modal.lowerBound)
      return true
    }
    guard let former = stop else { return false }
    stop = same ?? new.nearestStop(to: former, in: old)
    if same == nil { inside = nil }
    return same == nil && inline == nil
  }

  /// Changes the element that a target names, and gives it as it was and as it is. A hidden one gives `nil`.
  mutating func update(_ target: Target, _ change: (inout Node) -> Void) throws -> (
    old: Node, new: Node, hasFocus: Bool
  )? {
    if let old = inline?.stops[0].node, (try? inline?.resolve(target)) == 0 {
      inline?.update(0, id: target.id, change)
      return (old, inline?.stops[0].node ?? old, true)
    }
    guard !screen.hides(target) else { return nil }
    let index = try screen.resolve(target)
    let old = screen.stops[index].node
    screen.update(index, id: target.id, change)
    return (old, screen.stops[index].node, inline == nil && index == stop)
  }
}
