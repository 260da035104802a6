/// The offset in "UTC-08:00", whose dash would otherwise be a silent hyphen.
struct TimeZoneRecognizer: Recognizer {
  var name: String { "time-zone" }
  var openings: [Opening] { [.otherSymbol] }

  private static let hours = 0...14

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAt("-–+"), scanner.preceding.text == "UTC" || scanner.preceding.text == "GMT" else { return nil }
    let sign: Number.Sign = scanner.take().symbol == "+" ? .plus : .minus
    guard let hours = scanner.integer(in: Self.hours) else { return nil }
    return .timeZoneOffset(sign, hours: hours, minutes: scanner.colonAndSixtieths() ?? 0)
  }
}
