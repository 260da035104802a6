/// Degrees, minutes and seconds: 48°12′31″.
struct AngleRecognizer: Recognizer {
  var name: String { "angle" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAt(.digits, "°º") || scanner.isAt("-", .digits, "°º"), let degrees = scanner.number(in: context)
    else { return nil }
    scanner.advance()
    guard let minutes = part(at: &scanner, in: context, marked: { $0.skip("′'") }), !scanner.isAt("′'") else {
      return nil
    }
    let seconds = part(at: &scanner, in: context) { $0.skipDoublePrime() }
    let (units, timeUnits) = (context.vocabulary.units, context.vocabulary.timeUnits)
    let parts = [(degrees, units["°"]), (minutes, timeUnits["min"])] + (seconds.map { [($0, timeUnits["s"])] } ?? [])
    guard parts.allSatisfy({ $1 != nil }) else { return nil }
    return .quantity(.compound(parts.map { Measure(number: $0, unit: $1) }))
  }

  private func part(at scanner: inout Scanner, in context: Context, marked skipMark: (inout Scanner) -> Bool) -> Number?
  {
    scanner.attempt { scanner in
      scanner.skip(.space)
      guard scanner.isAt(.digits), let number = scanner.number(in: context, acceptsEitherDecimalMark: true) else {
        return nil
      }
      return skipMark(&scanner) ? number : nil
    }
  }
}
