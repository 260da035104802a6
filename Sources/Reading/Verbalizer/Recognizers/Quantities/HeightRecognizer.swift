/// Feet and inches: 5'11", 6′ 2″.
struct HeightRecognizer: Recognizer {
  var name: String { "height" }
  var openings: [Opening] { [.digits] }

  private static let inchesInFoot = 12.0
  /// More would be the minutes of a lap or of an angle.
  private static let feet = 1...9

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAt(.digits, "'′"), !scanner.beforeSpace.isAfter("°"), !scanner.isAfter(.alphanumeric),
      !context.cues(leadingTo: scanner)[.duration], let feet = scanner.integer(in: Self.feet), scanner.skip("'′")
    else { return nil }
    scanner.skip(.space)
    guard let inches = scanner.number(in: context), inches.sign == nil, !inches.hasLeadingZero,
      inches.value < Self.inchesInFoot, scanner.skipDoublePrime(),
      let foot = context.vocabulary.units["ft"], let inch = context.vocabulary.units["in"]
    else { return nil }
    return .quantity(
      .compound([Measure(number: Number(whole: String(feet)), unit: foot), Measure(number: inches, unit: inch)]))
  }
}
