/// Feet and inches: 5'11", 6′ 2″, and the inches of a 55" screen.
struct HeightRecognizer: Recognizer {
  var name: String { "height" }
  var openings: [Opening] { [.digits] }

  private static let inchesInFoot = 12.0
  private static let screenSizes = 4.0...99
  /// More would be the minutes of a lap or of an angle.
  private static let feet = 1...9

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    if let inches = scanner.attempt({ inchesAlone(at: &$0, in: context) }) { return .quantity(.measure(inches)) }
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

  /// With no earlier quotation mark that this one could close, and no minutes that it could be the seconds of.
  private func inchesAlone(at scanner: inout Scanner, in context: Context) -> Measure? {
    let start = scanner
    guard scanner.isAt(.digits, "\"") || scanner.moved(by: 2).isAt(.digits, "\""), scanner.isAfter(.word, .space),
      let size = scanner.number(in: context), Self.screenSizes.contains(size.value), scanner.skip("\""),
      scanner.isAt(.space), let inch = context.vocabulary.units["in"],
      start.placesBehind.first(where: { $0.isAfter(.end) || $0.isAfter("\"“„'′") })?.index == 0
    else { return nil }
    return Measure(number: size, unit: inch)
  }
}
