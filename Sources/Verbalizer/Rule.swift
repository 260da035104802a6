/// Reads one kind of thing, and leaves everything else alone.
protocol Rule: Sendable {
  /// As `utter verbalize --explain` shows it.
  var name: String { get }

  /// The kinds of token that a match can start with.
  var starts: [Token.Kind] { get }

  /// Advances past what it reads and gives the words, or gives `nil` for what is not its business.
  func read(_ scanner: inout Scanner, in context: Context) -> Reading?
}

/// What a rule made of some tokens.
package struct Reading: Sendable {
  package enum Kind: Sendable {
    case number, money, date, time, code, other
  }

  package let words: String
  package let kind: Kind
  /// Whether a letter that stands alone in it is a letter, and not a word.
  let isSpelt: Bool

  init?(_ words: String?, _ kind: Kind = .other, isSpelt: Bool = false) {
    guard let words else { return nil }
    self.words = words
    self.kind = kind
    self.isSpelt = isSpelt || kind == .code
  }
}

/// An ordered list of rules. The first that matches wins, so the more particular come first.
struct RuleSet: Sendable {
  static let standard = RuleSet([
    AddressRule(), ShortcutRule(), MaskedDigitsRule(), NumericDateRule(), TelephoneRule(), NamedCodeRule(),
    IPAddressRule(), VersionRule(), NamedDateRule(), DecadeRule(), DurationRule(), TimeRule(), MoneyRule(),
    ArithmeticRule(), RangeRule(), FractionRule(), CounterRule(), PercentRule(), OrdinalRule(), MeasureRule(),
    YearRule(), CodeShapeRule(), RomanNumeralRule(), IdentifierRule(), NumberRule(), AbbreviationRule(), EmojiRule(),
    SymbolRunRule(), SymbolRule(),
  ])
  static let cardinals = RuleSet([NumberRule(isForced: true), EmojiRule(), SymbolRule()])
  static let ordinals = RuleSet([OrdinalRule(isForced: true), NumberRule(isForced: true), EmojiRule(), SymbolRule()])
  static let identifiers = RuleSet([AddressRule(isForced: true), EmojiRule(), SymbolRule()])
  static let none = RuleSet([])

  private let digits: [any Rule]
  private let words: [any Rule]
  private let symbols: [any Rule]
  private let emoji: [any Rule]

  private init(_ rules: [any Rule]) {
    let starting = { (kind: Token.Kind) in rules.filter { $0.starts.contains(kind) } }
    (digits, words, symbols, emoji) = (starting(.digits), starting(.word), starting(.symbol), starting(.emoji))
  }

  func rules(for scanner: Scanner) -> [any Rule] {
    switch scanner[0].kind {
    case .digits: digits
    case .word: isProse(scanner) ? [] : words
    case .symbol: symbols
    case .emoji: emoji
    case .ideograph, .space, .end: []
    }
  }

  /// An ordinary word with no number or symbol near it. Most words are, and no rule need look at them.
  private func isProse(_ scanner: Scanner) -> Bool {
    guard scanner[0].casing == .lower || scanner[0].casing == .capitalized,
      scanner[1].kind == .end || scanner[1].kind == .space
    else { return false }
    return !(2...5).contains { scanner[$0].kind == .digits } && scanner[2].symbol != "+"
      && !RomanNumeralRule.couldBeNumeral(scanner[0].text)
  }
}
