import Navigation
import SpokenText
import TreeFormats
import UITree

/// Tells, from one look at a page to the next, where the caret of the focused field has gone and by which key.
struct CaretFollower {
  private var selection: Selection?
  private var keyCount = 0

  /// The selection is given if it is new, or if a key has tried to move it.
  mutating func follow(_ state: FocusState, on focus: NodeID?, hasMoved: Bool, in tree: Tree) -> (
    selection: Selection?, key: Keystroke?
  ) {
    let key = state.caretKeyCount == keyCount || hasMoved ? nil : state.caretKey
    let ends =
      focus.flatMap { tree[$0] }.map { field in state.selection.compactMap { $0.position(in: field, of: tree) } } ?? []
    let (old, new) = (selection, ends.count == 2 ? Selection(from: ends[0], to: ends[1]) : nil)
    (selection, keyCount) = (new, state.caretKeyCount)
    return new != nil && (hasMoved || new != old || key != nil) ? (new, key) : (nil, nil)
  }
}

extension FocusState.SelectionEnd {
  /// `nil` unless this end is in the field.
  fileprivate func position(in field: NodeView, of tree: Tree) -> TextPosition? {
    guard let view = nodes.lazy.compactMap({ tree[$0.identity] }).first,
      view.lineage.contains(where: { $0.identity == field.identity })
    else { return nil }
    // Layout may have dropped the space with which the DOM's text starts.
    let hasLostSpace = startsWithSpace && view.node.label?.spacing.first != .space
    return TextPosition(view.identity, offset: max(0, offset - (hasLostSpace ? 1 : 0)))
  }
}
