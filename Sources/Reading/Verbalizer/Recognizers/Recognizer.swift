/// Finds one kind of value among the tokens, and leaves everything else alone. It chooses no words.
protocol Recognizer: Sendable {
  /// As `utter verbalize --explain` shows it.
  var name: String { get }

  /// How its values can begin. The recognizer is tried only there, to save time, and a test checks that none is missed.
  var openings: [Opening] { get }

  /// Advances past the value that it finds. If it finds none, it may leave the scanner anywhere.
  func value(at scanner: inout Scanner, in context: Context) -> Value?
}

/// The shape of the text at one place.
enum Opening: Int, CaseIterable {
  case digits
  /// In lower case or capitalized, with nothing joined to its end, and digits or a symbol soon after.
  case plainWord
  /// The same, but with only words after it. Most words are.
  case proseWord
  case otherWord
  /// A comma or a full stop that ends a clause.
  case pauseMark
  case otherSymbol
  case emoji

  /// `nil` where nothing can begin.
  init?(at scanner: Scanner) {
    switch scanner.token.kind {
    case .digits: self = .digits
    case .word: self = scanner.isAtPlainWord ? scanner.leadsToValue ? .plainWord : .proseWord : .otherWord
    case .symbol: self = scanner.isAtPauseMark ? .pauseMark : .otherSymbol
    case .emoji: self = .emoji
    case .ideograph, .space, .end: return nil
    }
  }
}

extension Scanner {
  /// In tokens. No recognizer looks further for the digits after a word.
  private static let reachOfDigits = 10

  fileprivate var leadsToValue: Bool { isAt(.word, .space, .symbol) || hasDigits(within: Self.reachOfDigits) }
  fileprivate var isAtPauseMark: Bool { isAt(",.", .space) || isAt(",.", .end) }

  var isAtPlainWord: Bool {
    guard token.casing == .lower || token.casing == .capitalized else { return false }
    return isAt(.word, .space) || isAt(.word, .end) || isAt(.word, ",", .space)
  }
}
