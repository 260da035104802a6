/// Days of a week or hours of a day, as opening times give them: "5j/7", "24 h/24".
struct PartOfPeriodRecognizer: Recognizer {
  var name: String { "part-of-period" }
  var openings: [Opening] { [.digits] }

  private static let periods: Set<Double> = [7, 24]

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.advanced.pastSpace.isAt(.word), !scanner.isAfter("/"), let part = scanner.number(in: context) else {
      return nil
    }
    scanner.skip(.space)
    guard scanner.isAt(.word, "/", .digits), let unit = scanner.period(in: context), scanner.skip("/"),
      let whole = scanner.number(in: context), Self.periods.contains(whole.value), part.value <= whole.value
    else { return nil }
    // "2 h/24 h" is a rate.
    guard scanner.isAtBoundary, !scanner.isAt("/"), scanner.pastSpace.lookingAhead({ $0.period(in: context) }) == nil
    else { return nil }
    return .quantity(.partOfPeriod(part, unit, of: whole))
  }
}
