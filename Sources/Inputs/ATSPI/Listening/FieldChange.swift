import Navigation
import SpokenText
import UITree

/// Works out from two readings of the focused field what has been typed, and what has moved its caret.
struct FieldChange {
  private let old: Widget
  private let new: Widget

  init(from old: Widget, to new: Widget) { (self.old, self.new) = (old, new) }

  /// A spin button's step is a new value, and no edit.
  var isEdit: Bool {
    (new.states[.editable] || new.role == .terminal) && old.content != new.content
      && (old.value == new.value || !new.isSteppedFrom(old))
  }

  /// What was put in, or else what was taken out.
  var typing: (text: RichText, isDeleted: Bool)? {
    guard isEdit else { return nil }
    let (before, after) = (old.content, new.content)
    let replaced = old.selection.flatMap { $0.upperBound <= before.count ? $0 : nil }
    // Typing over a selection can leave some of the same characters in place.
    let end = zip(before.dropFirst(replaced?.upperBound ?? 0).reversed(), after.reversed()).prefix { $0 == $1 }.count
    let start = zip(before.dropLast(end).prefix(replaced?.lowerBound ?? .max), after.dropLast(end)).prefix { $0 == $1 }
      .count
    let inserted = after.dropLast(end).dropFirst(start)
    // Readers do not echo a tab or a new line.
    guard !inserted.elementsEqual(["\t"]), !inserted.elementsEqual(["\n"]) else { return nil }
    let changed = inserted.isEmpty ? before.dropLast(end).dropFirst(start) : inserted
    return (RichText(String(String.UnicodeScalarView(changed))), inserted.isEmpty)
  }

  /// For a key that utter has not pressed, the one that would have moved the caret so.
  var likelyKey: Keystroke? {
    guard let from = old.caret, let to = new.caret, from != to, old.content == new.content else { return nil }
    let passed = new.content.dropFirst(min(from, to)).prefix(abs(to - from))
    let shift: Keystroke.Modifiers = new.selection == nil ? [] : [.shift]
    if String(String.UnicodeScalarView(passed)).count == 1 { return Keystroke(to > from ? .right : .left, with: shift) }
    if passed.contains("\n") { return Keystroke(to > from ? .down : .up, with: shift) }
    let isOneWord = passed.split(whereSeparator: \.properties.isWhitespace).count == 1
    return isOneWord
      ? Keystroke(to > from ? .right : .left, with: shift.union([.control]))
      : Keystroke(to > from ? .end : .home, with: shift)
  }
}

extension Widget {
  fileprivate var content: [Unicode.Scalar] {
    Array((text ?? bullets).unicodeScalars)
  }

  /// Qt gives a spin button its new value with each digit, which leaves the caret after that and nothing selected.
  fileprivate func isSteppedFrom(_ old: Widget) -> Bool { selection != nil || characterCount == old.characterCount }

  /// The caret and the selection of a field, in the characters that a tree counts.
  func selection(in field: NodeID) -> Selection? {
    guard let caret else { return nil }
    let anchor = selection.map { caret == $0.lowerBound ? $0.upperBound : $0.lowerBound } ?? caret
    let position = { TextPosition(field, offset: String(String.UnicodeScalarView(content.prefix($0))).count) }
    let end = selection.map { anchor == $0.lowerBound ? $0.upperBound : $0.lowerBound } ?? caret
    return Selection(from: position(anchor), to: position(end))
  }
}
