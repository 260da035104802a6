import Navigation
import UITree

/// Something for the attached app to do.
package enum Action: Equatable, Sendable {
  /// A double tap or a click. There is no node if no element has the focus.
  case activate(NodeID?, isAtCursor: Bool)
  /// The cursor has come to a place, and the focus is to come too if it can. Neither is news to the listener.
  case follow(Place, dropsFocus: Bool)
  /// With a place, the key is a Tab that is to go on from there.
  case press(Keystroke, from: Place? = nil)
  /// The key is to move the caret so many characters on, whatever it does on this system.
  case pressMovingCaret(Keystroke, by: Int)

  /// Where the cursor is, among the app's elements.
  package struct Place: Equatable, Sendable {
    package enum Side: Sendable {
      case before, on, after
    }

    package let node: NodeID
    package let side: Side

    package init(node: NodeID, side: Side) { (self.node, self.side) = (node, side) }
  }
}
