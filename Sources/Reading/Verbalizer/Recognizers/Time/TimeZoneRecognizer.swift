/// The offset in "UTC-08:00", whose dash would otherwise be a silent hyphen, and the zone that ends a timestamp.
struct TimeZoneRecognizer: Recognizer {
  var name: String { "time-zone" }
  var openings: [Opening] { [.otherSymbol, .otherWord] }

  private static let universal = "UTC"
  private static let hours = 0...14
  private static let digitsInPackedOffset = 4
  /// Back to the "T" of "T10:00:00.000".
  private static let mostTokensInClock = 8

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAt("-–+") || scanner.token.text == "Z" else { return nil }
    let isNamed = [Self.universal, "GMT"].contains(scanner.preceding.text)
    guard isNamed || endsTimestamp(at: scanner, in: context) else { return nil }
    let name = isNamed ? nil : Self.universal
    if scanner.skip(.word) { return scanner.isAtBoundary ? .timeZone(name: name, offset: nil) : nil }
    let sign: Number.Sign = scanner.take().symbol == "+" ? .plus : .minus
    return offset(sign, at: &scanner).map { .timeZone(name: name, offset: $0) }
  }

  private func endsTimestamp(at end: Scanner, in context: Context) -> Bool {
    guard context.value(endingAt: end)?.kind == .time else { return false }
    let start = end.placesBehind.prefix(Self.mostTokensInClock).first { !$0.isAfter(.digits) && !$0.isAfter(":.") }
    // With a space for its "T", "10:00-12:00" is a range.
    return start?.preceding.text == "T" || (end.isAt(.word) && end.isAfter(.digits))
  }

  /// "8", "08:00" or "0800".
  private func offset(_ sign: Number.Sign, at scanner: inout Scanner) -> TimeZoneOffset? {
    if let hours = scanner.integer(in: Self.hours) {
      return TimeZoneOffset(sign: sign, hours: hours, minutes: scanner.colonAndSixtieths() ?? 0)
    }
    guard let packed = scanner.digits(count: Self.digitsInPackedOffset),
      let hours = Int(packed.prefix(packed.count / 2)), let minutes = Int(packed.suffix(packed.count / 2)),
      Self.hours.contains(hours), TimeOfDay.minutes.contains(minutes)
    else { return nil }
    return TimeZoneOffset(sign: sign, hours: hours, minutes: minutes)
  }
}
