import Support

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
    AddressRule(), ShortcutRule(), TimeZoneRule(), NumericDateRule(), MaskedDigitsRule(), TelephoneRule(),
    NamedCodeRule(),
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

  /// Leaves the scanner after what the rule read.
  func firstMatch(_ scanner: inout Scanner, in context: Context) -> (rule: String, reading: Reading)? {
    let rules: [any Rule]
    switch scanner[0].kind {
    case .digits: rules = digits
    case .word where !Self.isProse(scanner, in: context.language): rules = words
    case .symbol where !Self.isPause(scanner, in: context): rules = symbols
    case .emoji: rules = emoji
    case .word, .symbol, .ideograph, .space, .end: return nil
    }
    for index in rules.indices {
      if let reading = scanner.attempt({ rules[index].read(&$0, in: context) }) { return (rules[index].name, reading) }
    }
    return nil
  }

  /// An ordinary word, which no rule need look at. Most words are.
  private static func isProse(_ scanner: Scanner, in language: Language) -> Bool {
    guard scanner[0].casing == .lower || scanner[0].casing == .capitalized,
      !RomanNumeralRule.couldBeNumeral(scanner[0].text)
    else { return false }
    // A full stop after a short word may end an abbreviation.
    let endsClause = scanner[1].symbol == "," || (scanner[1].symbol == "." && scanner[0].text.utf8.count > 6)
    let after = endsClause ? 2 : 1
    guard scanner[after].kind == .end || (scanner[after].kind == .space && scanner[after + 1].symbol != "+") else {
      return false
    }
    return !(2...6).contains { scanner[$0].kind == .digits } || !language.canLeadNumber(scanner[0])
  }

  /// A comma or a full stop that only ends a clause.
  private static func isPause(_ scanner: Scanner, in context: Context) -> Bool {
    (scanner[0].symbol == "," || scanner[0].symbol == ".") && context.punctuation != .all
      && (scanner[1].kind == .space || scanner[1].kind == .end)
  }
}
