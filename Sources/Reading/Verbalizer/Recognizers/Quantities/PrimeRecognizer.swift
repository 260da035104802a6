/// A unit that is written as a prime or a quotation mark: a 55" TV, 8" x 10", "ritardo di 25'".
struct PrimeRecognizer: Recognizer {
  var name: String { "prime" }
  var openings: [Opening] { [.digits] }

  private static let mostMinutes = 180.0

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard !scanner.isAfter(.word), !scanner.isAfter(.digits, .symbol),
      let number = scanner.number(in: context, acceptsEitherDecimalMark: true), scanner.isAtUnpairedQuote
    else { return nil }
    let isSingle = scanner.isAt("'’′")
    scanner.advance()
    guard scanner.isAtBoundary, !scanner.isAt("'’′"), !scanner.isAt(.space, .digits, "\"″”") else { return nil }
    let isSize =
      context.isTopicOfMessage(.sizedInInches) || [start.lastVisible, scanner.nextVisible].contains(where: \.isBy)
    // In English a single mark is as often feet, and anywhere a double one can be seconds.
    let isMinutes =
      !isSize && !context.language.tag.isEnglish && number.isWhole && number.value <= Self.mostMinutes
      && !start.isAfter("'’") && !context.cues(before: start)[.minuteOfMatch]
    guard isSingle ? isMinutes : isSize,
      let unit = isSingle ? context.vocabulary.timeUnits["min"] : context.vocabulary.units["in"]
    else { return nil }
    return .quantity(.measure(Measure(number: number, unit: unit)))
  }
}

extension Token {
  fileprivate var isBy: Bool { key == "x" || key == "×" }
}

extension Scanner {
  /// Whether this is a quotation mark straight after digits that closes no quotation: the mark of 15' or 55".
  fileprivate var isAtUnpairedQuote: Bool {
    guard isAfter(.digits), isAt("'’′\"”″"), !isAfter(.digits, "'’′", .digits) else { return false }
    let openers: TokenPattern = isAt("'’′") ? "'‘‚" : "\"“„"
    return !retreated.placesBehind.prefix { !$0.isAt(.end) }.contains { $0.isAt(openers) && !$0.isAfter(.alphanumeric) }
  }
}
