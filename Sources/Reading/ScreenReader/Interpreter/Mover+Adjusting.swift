import Navigation
import UITree

extension Mover {
  /// The focus comes to what is at the cursor, and that is given its arrow key once for each step. A step forward is a
  /// greater value, or the next choice.
  func actions(adjustingBy steps: Int) -> [Action] {
    guard let id = elementAtCursor, let node = screen.tree[id]?.node, !node.states[.disabled],
      let (back, on) = node.arrows
    else { return [] }
    return [.follow(Action.Place(node: id, side: .on), dropsFocus: false)]
      + Array(repeating: .press(Keystroke(steps > 0 ? on : back)), count: abs(steps))
  }
}

extension Node {
  fileprivate var arrows: (back: Keystroke.Name, on: Keystroke.Name)? {
    if roles[.adjustable] { return (.down, .up) }
    if roles[.tab] { return (.left, .right) }
    return roles.containsAny(of: [.combobox, .listbox, .option, .radio]) ? (.up, .down) : nil
  }
}
