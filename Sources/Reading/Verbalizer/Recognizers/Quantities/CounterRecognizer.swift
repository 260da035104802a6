/// So many of so many: "3/10", "4/8 GB".
struct CounterRecognizer: Recognizer {
  var name: String { "counter" }
  var openings: [Opening] { [.digits] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard !scanner.isAfter("/"), let index = scanner.number(in: context), scanner.skip(spaced: "/"),
      let count = scanner.number(in: context), !scanner.isAt("/"), !scanner.isInEquation
    else { return nil }
    // "24/7" counts nothing, but "Characters 290/280" has run over.
    guard index.absoluteValue <= count.absoluteValue || context.label.cues[.counter] else { return nil }
    return .quantity(.counter(index, of: count, unit: scanner.unit(in: context, afterDecimal: true)))
  }
}
