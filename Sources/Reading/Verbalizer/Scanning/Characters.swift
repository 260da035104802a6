import SpokenText
import Support

/// The characters that the tokenizer takes for plainer ones.
extension Unicode.Scalar {
  /// A space that does not break, or a thin one, such as keeps the groups of a number together.
  var isNumberSpace: Bool { ["\u{A0}", "\u{2007}", "\u{2009}", "\u{200A}", "\u{202F}"].contains(self) }

  var isHyphen: Bool { ["\u{2010}", "\u{2011}", "\u{FE63}"].contains(self) }

  /// Bold, script, circled or squared, or a ligature.
  var isStyledLetter: Bool {
    switch self {
    case "𝐀"..."𝟿", "Ⓐ"..."ⓩ", "🄰"..."🅉", "ﬀ"..."ﬆ", "ℊ"..."ℓ", "ℕ", "ℙ"..."ℝ": true
    default: false
    }
  }
}

extension Character {
  /// Before this, a character that can be an emoji is usually meant as text.
  private static let firstPictograph: Unicode.Scalar = "☀"
  private static let keycap: Unicode.Scalar = "\u{20E3}"
  private static let fewestBytesInEmoji = 3

  /// Digits, `#`, `©` and arrows have emoji forms, but only with a selector after them.
  var isEmoji: Bool {
    guard utf8.count >= Self.fewestBytesInEmoji, let first = unicodeScalars.first, !first.isIdeograph else {
      return false
    }
    if first.properties.isEmojiPresentation { return true }
    let isAskedFor = unicodeScalars.contains { $0 == .emojiSelector || $0 == Self.keycap }
    return first.properties.isEmoji && (first >= Self.firstPictograph || isAskedFor)
  }
}

/// Which level of punctuation names what.
extension Unicode.Scalar {
  static let objectReplacement: Unicode.Scalar = "\u{FFFC}"

  private static let marksThatAreSymbols = "#%&*/@\\_§¶‰‱•‣′″‴".unicodeScalars
  private static let otherMarksOfSentences = "…¡¿".unicodeScalars
  private static let colons = ":;؛︓︔﹔﹕".unicodeScalars

  var isBoxDrawing: Bool { ("─"..."╿").contains(self) }
  /// Boxes, and the blocks of a bar.
  var isDrawing: Bool { ("─"..."▟").contains(self) }

  /// The lowest level that names this character. The script makes no difference: the Arabic comma is a comma.
  var levelOfNaming: Punctuation {
    if isDrawing { return .all }
    guard Character(self).isPunctuation || self == "`", !Self.marksThatAreSymbols.contains(self) else { return .some }
    let endsClause = properties.isTerminalPunctuation || Self.otherMarksOfSentences.contains(self)
    return endsClause && !Self.colons.contains(self) ? .all : .most
  }
}

extension Character {
  /// Whether the engine could name this. The engine ignores spaces, controls and invisible marks, or obeys them.
  var isLegible: Bool {
    guard let first = unicodeScalars.first, !first.properties.isDefaultIgnorableCodePoint else { return false }
    return isLetter || isNumber || isPunctuation || isSymbol || isEmoji
  }
}
