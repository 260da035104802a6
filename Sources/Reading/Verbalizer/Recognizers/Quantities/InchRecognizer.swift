/// Inches by their mark: a 55" TV, 8" x 10". The mark can also close a quotation or mean seconds, so it needs support.
struct InchRecognizer: Recognizer {
  var name: String { "inches" }
  var openings: [Opening] { [.digits] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard !scanner.isAfter(.word), !scanner.isAfter(.digits, .symbol),
      let number = scanner.number(in: context, acceptsEitherDecimalMark: true), scanner.isAt("\"″”"),
      scanner.isAtUnpairedQuote, let inch = context.vocabulary.units["in"]
    else { return nil }
    scanner.advance()
    let isDimension = [start.lastVisible, scanner.nextVisible].contains { ["x", "×"].contains($0.key) }
    let isSupported = isDimension || context.isTopicOfMessage(.sizedInInches)
    return isSupported && scanner.isAtBoundary ? .quantity(.measure(Measure(number: number, unit: inch))) : nil
  }
}
