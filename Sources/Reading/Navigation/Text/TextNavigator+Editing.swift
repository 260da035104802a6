import UITree

/// Where a browser's caret is, for the navigator of one field or editor.
extension TextNavigator {
  /// The text of a field or an editor of the same screen.
  package func editor(_ node: NodeID) -> TextNavigator { TextNavigator(editor: node, of: self) }

  /// The characters of a selection, or `nil` if it has none.
  package func range(of selection: Selection) -> Range<Int>? {
    guard let anchor = boundary(of: selection.anchor), let caret = boundary(of: selection.caret), anchor != caret,
      !isEmpty
    else { return nil }
    return min(anchor, caret)..<max(anchor, caret)
  }

  /// The unit just after the caret. At the end of a block there is no character and no word, and after a last newline no
  /// line either.
  package func range(of unit: TextUnit, atCaret caret: TextPosition) -> Range<Int>? {
    guard !isEmpty, let boundary = boundary(of: caret) else { return nil }
    guard isAtEndOfBlock(caret) else { return range(of: unit, at: boundary) }
    guard unit != .character, unit != .word, !endsLine(at: boundary - 1) else { return nil }
    return range(of: unit, at: boundary - 1)
  }

  /// With no caret, the first line.
  package func line(at caret: TextPosition?) -> Range<Int>? { range(of: .line, atCaret: caret ?? TextPosition(root)) }

  /// How often the right arrow must be pressed to come to the start of the next word, or to the end of the line.
  package func stepsToNextWord(from caret: TextPosition) -> Int {
    guard let boundary = boundary(of: caret), let word = range(of: .word, atCaret: caret), !endsLine(at: boundary)
    else { return 1 }
    return word.upperBound - boundary - (endsLine(at: word.upperBound - 1) ? 1 : 0)
  }

  /// An empty field holds one character of no text, so that it can be reached.
  private var isEmpty: Bool { text.runs.allSatisfy { $0.node == root && $0.kind == .whole } }
}
