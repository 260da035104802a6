import Navigation
import Phrasing
import SpokenText
import UITree

/// Says what has become of the caret and the selection in the field that has the focus.
struct Editing {
  private(set) var mover: Mover
  /// As things stood before the update.
  let before: Mover

  init(mover: Mover, before: Mover) { (self.mover, self.before) = (mover, before) }

  private var isDesktopStyle: Bool { mover.composer.readsText(on: .web) }

  /// `lead` is said before any other change to the field, and `rest` after it.
  mutating func follow(_ update: Event.Update, on target: Target, wasTypedIn: Bool) -> (lead: [Speech], rest: [Speech])
  {
    guard let field = mover.screen.node(namedBy: target) else { return ([], []) }
    let isSameField = mover.cursor.browseState.focus == field.identity
    let old = isSameField ? mover.cursor.browseState.selection : nil
    (mover.cursor.browseState.focus, mover.cursor.browseState.selection) = (field.identity, update.selection ?? old)
    guard let new = update.selection, let formerField = before.screen.tree[field.identity],
      isSameField || update.caretKey != nil
    else { return ([], []) }

    let (editor, formerEditor) = (
      TextNavigator(editor: field, on: mover.screen), TextNavigator(editor: formerField, on: before.screen)
    )
    let (selected, formerlySelected) = (editor.range(of: new), old.flatMap(formerEditor.range))
    guard !wasTypedIn, field.node.value == formerField.node.value else {
      let isRemoved = wasTypedIn && formerlySelected != nil && mover.behaviour.saysSelectionRemoved
      let completion = wasTypedIn ? selected.flatMap(editor.plainText) : nil
      let isForwardDelete =
        update.caretKey?.name == .delete && mover.behaviour.caret != .apple && isDesktopStyle
      return (
        isRemoved ? [speech(.selectionRemoved, in: field)] : [],
        completion.map { [speech(.selected($0), in: field)] }
          ?? (isForwardDelete ? read(.character, in: editor, at: new) : [])
      )
    }
    let changes = changes(from: formerlySelected, to: selected, in: editor).map { speech($0, in: field) }
    guard selected == nil, let key = update.caretKey, !key.modifiers[.shift], let unit = key.unitOfCaret else {
      return ([], changes)
    }
    mover.cursor.browseState.hasLeftFocus = false
    guard new != old || mover.behaviour.saysUnmovedCaret else { return ([], []) }
    let said = read(unit, in: editor, at: new, wentForward: key.name == .right, hasMoved: new != old)
    guard formerlySelected != nil, mover.behaviour.caret == .linux else { return ([], said + changes) }
    return ([], isDesktopStyle ? [speech(.selectionRemoved, in: field)] + said : said)
  }

  /// Only the difference is said.
  private func changes(from old: Range<Int>?, to new: Range<Int>?, in editor: TextNavigator) -> [Notice] {
    let texts = { (range: Range<Int>?, other: Range<Int>?) in
      (range.map { $0.pieces(outside: other) } ?? []).compactMap(editor.plainText)
    }
    return texts(old, new).map(Notice.unselected) + texts(new, old).map(Notice.selected)
  }

  private mutating func read(
    _ unit: TextUnit, in editor: TextNavigator, at selection: Selection, wentForward: Bool = false,
    hasMoved: Bool = true
  ) -> [Speech] {
    let habit = mover.behaviour.caret
    let saysWhatWasPassed = wentForward && hasMoved && (unit == .word ? habit != .windows : habit == .apple)
    let passed = editor.boundary(of: selection.caret).flatMap { editor.range(of: unit, at: $0 - 1) }
    var approach = Approach(from: nil)
    (approach.trail, approach.selection) = (mover.cursor.browseState.trail, selection)
    let description = mover.composer.describe(
      unit, saysWhatWasPassed ? passed : editor.range(of: unit, atCaret: selection.caret), in: editor, on: mover.screen,
      by: approach)
    mover.cursor.browseState.trail = description.trail
    return [mover.speech(.value, description.utterance)]
  }

  private func speech(_ notice: Notice, in field: NodeView) -> Speech {
    mover.speech(.value, mover.composer.utterance(notice, at: field.node, on: mover.screen.platform))
  }
}

extension Keystroke {
  /// What a reader says after this key has moved a caret.
  fileprivate var unitOfCaret: TextUnit? {
    switch name {
    case .left, .right: modifiers[.control] ? .word : .character
    case .home, .end: modifiers[.control] ? .line : .character
    case .up, .down: modifiers[.alt] ? nil : modifiers[.control] ? .paragraph : .line
    case .pageUp, .pageDown: .line
    default: nil
    }
  }
}

extension Range<Int> {
  fileprivate func pieces(outside other: Range<Int>?) -> [Range<Int>] {
    guard let other, overlaps(other) else { return [self] }
    let shared = other.clamped(to: self)
    return [lowerBound..<shared.lowerBound, shared.upperBound..<upperBound].filter { !$0.isEmpty }
  }
}
