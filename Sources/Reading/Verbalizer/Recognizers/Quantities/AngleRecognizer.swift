/// Degrees, minutes and seconds: 48°12′31″.
struct AngleRecognizer: Recognizer {
  var name: String { "angle" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAt(.digits, "°º") || scanner.isAt("-", .digits, "°º"), let degrees = scanner.number(in: context)
    else { return nil }
    scanner.advance()
    guard let minutes = scanner.attempt({ part(at: &$0, marked: "′'", in: context) }), !scanner.isAt("′'") else {
      return nil
    }
    let seconds = scanner.attempt { part(at: &$0, marked: "″\"”", in: context) ?? twiceMarked(at: &$0, in: context) }
    let (units, timeUnits) = (context.vocabulary.units, context.vocabulary.timeUnits)
    let parts = [(degrees, units["°"]), (minutes, timeUnits["min"])] + (seconds.map { [($0, timeUnits["s"])] } ?? [])
    guard parts.allSatisfy({ $1 != nil }) else { return nil }
    return .quantity(.compound(parts.map { Measure(number: $0, unit: $1) }))
  }

  private func part(at scanner: inout Scanner, marked mark: TokenPattern, in context: Context) -> Number? {
    scanner.attempt { scanner in
      scanner.skip(.space)
      guard scanner.isAt(.digits), let number = scanner.number(in: context, acceptsEitherDecimalMark: true) else {
        return nil
      }
      return scanner.skip(mark) ? number : nil
    }
  }

  private func twiceMarked(at scanner: inout Scanner, in context: Context) -> Number? {
    part(at: &scanner, marked: "′'", in: context).flatMap { scanner.skip("′'") ? $0 : nil }
  }
}
