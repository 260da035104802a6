/// Recognizers in the order in which they are tried, so the more particular come first.
struct RecognizerList: Sendable {
  static let standard = RecognizerList([
    AddressRecognizer(), ShortcutRecognizer(), TimeZoneRecognizer(), NumericDateRecognizer(), MaskedDigitsRecognizer(),
    TelephoneRecognizer(), NamedCodeRecognizer(), MessageCodeRecognizer(), PostcodeRecognizer(), IPAddressRecognizer(),
    VersionRecognizer(), NamedDateRecognizer(), CalendarSpanRecognizer(), WeekdayRecognizer(), DecadeRecognizer(),
    ClockLengthRecognizer(), DurationRecognizer(),
    TimeRecognizer(), MoneyRecognizer(), ArithmeticRecognizer(), RangeRecognizer(), FractionRecognizer(),
    CounterRecognizer(), PercentRecognizer(), OrdinalRecognizer(), HeightRecognizer(), MeasureRecognizer(),
    RateRecognizer(), YearRecognizer(), CodeShapeRecognizer(), RomanNumeralRecognizer(), AbbreviationRecognizer(),
    IdentifierRecognizer(), NumberRecognizer(), SignRecognizer(), EmojiRecognizer(), SymbolRunRecognizer(),
    SymbolRecognizer(),
  ])

  // For text whose author has declared what it is.
  static let cardinals = RecognizerList([NumberRecognizer(isDeclared: true)] + symbols)
  static let ordinals = RecognizerList(
    [OrdinalRecognizer(isDeclared: true), NumberRecognizer(isDeclared: true)] + symbols)
  static let identifiers = RecognizerList([AddressRecognizer(isDeclared: true)] + symbols)
  static let verbatim = RecognizerList([])

  private static let symbols: [any Recognizer] = [EmojiRecognizer(), SymbolRecognizer()]

  let all: [any Recognizer]
  private let byOpening: [[any Recognizer]]

  private init(_ recognizers: [any Recognizer]) {
    all = recognizers
    byOpening = Opening.allCases.map { opening in recognizers.filter { $0.openings.contains(opening) } }
  }

  /// The first value here that the language has words for. The scanner is left after it.
  func firstValue(at scanner: inout Scanner, in context: Context) -> (name: String, value: Value, words: String)? {
    guard let opening = Opening(at: scanner) else { return nil }
    for recognizer in byOpening[opening.rawValue] {
      let start = scanner.index
      if let value = recognizer.value(at: &scanner, in: context), let words = context.language.grammar.words(for: value)
      {
        return (recognizer.name, value, words)
      }
      scanner.advance(start - scanner.index)
    }
    return nil
  }
}
