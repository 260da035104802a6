import Navigation
import UITree

/// What a screen reader that is worked by keys remembers, besides the step that it is at.
package struct BrowseState: Sendable {
  package internal(set) var mode: Mode = .browse
  /// Whether the listener chose focus mode, so that it does not end by itself.
  var holdsMode = false
  /// `nil` until the listener presses a key. Until then, changes of mode are not signalled.
  var lastKey: Keystroke?

  /// Whether that key was echoed, and the app has yet to answer it by moving its focus.
  var hasEchoedKey = false

  /// The elements around what was read last. If `nil`, they are worked out from the step.
  var trail: Trail?

  /// The element that has the app's focus.
  var focus: NodeID?
  /// The elements around the last focus that was said.
  var trailOfFocus: Trail = []
  /// Whether the listener has moved the cursor since the focus last moved.
  var hasLeftFocus = false
  var selection: Selection?

  /// The row and the column by which the listener came into a cell that spans several.
  var wayIntoCell: (row: Int, column: Int)?
  /// Whether VoiceOver's arrows work the slider at the cursor.
  var isInsideControl = false

  /// Call this when the whole tree is replaced, since the old identities then mean nothing.
  mutating func forgetNodes() {
    (trail, focus, trailOfFocus, selection, wayIntoCell, isInsideControl) = (nil, nil, [], nil, nil, false)
  }
}
