import SpokenText
import Support

/// The smallest piece of text that a recognizer looks at.
struct Token {
  enum Kind {
    case digits
    /// Letters of an alphabet, with any apostrophes inside.
    case word
    /// One character of a script that has no spaces, or of Korean, which joins its particles to their words.
    case ideograph
    case space
    case symbol
    /// A whole sequence: joined, toned, a flag or a keycap.
    case emoji
    /// Beyond either end of the text.
    case end
  }

  enum Casing {
    case lower, capitalized, upper, mixed
  }

  /// As much of a token as a pattern asks about. It is cheap to copy, since it has no text.
  typealias Shape = (kind: Kind, symbol: Unicode.Scalar)

  var kind: Kind
  var text: String
  /// A symbol's plain ASCII form where it has one, so that `：` and `:` match alike. A space that ends a line has `\n`.
  var symbol: Unicode.Scalar = "\0"
  var casing: Casing = .lower
  /// In UTF-8, from the start of the text.
  var offset: Int = 0

  /// As mathematics writes it. Its symbol is the hyphen.
  static let minusSign = "−"
  /// These mean the same wherever they are written.
  static let arabicDecimalMark: Unicode.Scalar = "٫"
  static let arabicGroupMark: Unicode.Scalar = "٬"
  static var end: Token { Token(kind: .end, text: "") }

  /// For looking a word up.
  var key: String { casing == .lower ? text : text.lowercased() }
  var length: Int { kind == .digits ? text.utf8.count : text.count }
  var isAlphanumeric: Bool { kind == .digits || kind == .word }
  var isSingleLetter: Bool { kind == .word && length == 1 }
  var isMinusSign: Bool { text == Self.minusSign }
  var isASCII: Bool { text.allBytes(\.isASCII) }
  /// Whether this is a mark of Chinese punctuation, which is never part of a number.
  var isFullWidth: Bool { !isASCII && Pause(after: symbol) != nil }
  var isDash: Bool { isSymbol(in: .dash) }
  var shape: Shape { (kind, symbol) }

  func isSymbol(in symbols: TokenPattern) -> Bool { symbols.matches(shape) }
}

extension Token {
  private static let prefixesOfNames = ["Mc", "Mac", "Ph"]

  /// "parse", "HTTP", "Response". Names such as "iPhone", "macOS", "McKay" and "URLs" stay whole.
  var camelCaseWords: [String] {
    guard casing == .mixed else { return [text] }
    let letters = Array(text)
    var words = [""]
    for index in letters.indices {
      if Self.startsWord(at: index, in: letters) { words.append("") }
      words[words.count - 1].append(letters[index])
    }
    guard words.count == 2 else { return words }
    let isName = words[0].count == 1 || Self.prefixesOfNames.contains(words[0]) || words[1] == "OS"
    return isName ? [text] : words
  }

  private static func startsWord(at index: Int, in letters: [Character]) -> Bool {
    guard index > 0, letters[index].isUppercase else { return false }
    let (before, rest) = (letters[index - 1], letters[(index + 1)...])
    // "URLs", "XVIIe".
    let hasEnding = rest.count == 1
    let followsAcronym = before.isUppercase && rest.first?.isLowercase == true && !hasEnding
    return before.isLowercase || followsAcronym
  }
}
