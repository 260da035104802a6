/// Recognizers in the order in which they are tried, so the more particular come first.
struct RecognizerList: Sendable {
  static let standard = RecognizerList([
    // Shapes that the recognizers below would take apart.
    EraRecognizer(), AddressRecognizer(), ShortcutRecognizer(), TimeZoneRecognizer(), NumericDateRecognizer(),
    // Codes and versions.
    MaskedDigitsRecognizer(), TelephoneRecognizer(), SpacedCodeRecognizer(), NamedCodeRecognizer(),
    MessageCodeRecognizer(), PostcodeRecognizer(), IPAddressRecognizer(), VersionRecognizer(),
    // Dates and times.
    NamedDateRecognizer(), CalendarSpanRecognizer(), WeekdayRecognizer(), DecadeRecognizer(),
    PartOfPeriodRecognizer(), ClockLengthRecognizer(), UnbrokenTimeRecognizer(), DurationRecognizer(), TimeRecognizer(),
    // Quantities.
    MoneyRecognizer(), ScoreRecognizer(), ArithmeticRecognizer(), RangeRecognizer(), FractionRecognizer(),
    CounterRecognizer(), PercentRecognizer(), AngleRecognizer(), StoneRecognizer(), OrdinalRecognizer(),
    HeightRecognizer(), PrimeRecognizer(), MeasureRecognizer(), RateRecognizer(),
    // The digits and words that are left.
    YearRecognizer(), CodeShapeRecognizer(), HyphenatedNameRecognizer(), RomanNumeralRecognizer(),
    AbbreviationRecognizer(), IdentifierRecognizer(), NumberRecognizer(),
    // Symbols.
    SignRecognizer(), SuperscriptRecognizer(), EmojiRecognizer(), SymbolRunRecognizer(), SymbolRecognizer(),
  ])

  /// For a line of code, a command or a log.
  static let program = RecognizerList([
    PermissionsRecognizer(), AddressRecognizer(), TimeZoneRecognizer(), RestrictedRecognizer.timestampDate,
    RestrictedRecognizer.minutes, RestrictedRecognizer.timestampTime, IPAddressRecognizer(), VersionRecognizer(),
    MoneyRecognizer(needsCents: true), RestrictedRecognizer.measure, RestrictedRecognizer.size,
    RestrictedRecognizer.withoutMarks(NamedCodeRecognizer()), CodeShapeRecognizer(), HyphenatedNameRecognizer(),
    IdentifierRecognizer(), DigitsRecognizer(), EmojiRecognizer(), SymbolRunRecognizer(), OperatorRecognizer(),
    SymbolRecognizer(),
  ])

  /// For the level `all`, at which each mark is named and none is reworded.
  static let literal = RecognizerList([
    RestrictedRecognizer.withoutMarks(NamedCodeRecognizer()),
    RestrictedRecognizer.withoutMarks(MessageCodeRecognizer()),
    RestrictedRecognizer.withoutMarks(CodeShapeRecognizer()),
    IdentifierRecognizer(), DigitsRecognizer(), EmojiRecognizer(), SymbolRunRecognizer(), SymbolRecognizer(),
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
  ///
  /// If this were inlined, it would copy the context for each recognizer.
  @inline(never)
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
