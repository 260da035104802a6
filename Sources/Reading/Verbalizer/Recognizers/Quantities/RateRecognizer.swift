/// A slash that means "per", with no number straight before it: "min/mi", "3 times/day".
struct RateRecognizer: Recognizer {
  var name: String { "rate" }
  var openings: [Opening] { [.otherWord, .otherSymbol] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard context.canSay(.per) else { return nil }
    return scanner.isAt(.word, "/") ? rateOfUnit(at: &scanner, in: context) : rateOfThings(at: &scanner, in: context)
  }

  private func rateOfUnit(at scanner: inout Scanner, in context: Context) -> Value? {
    // "m/w/d" and "in/out" are choices.
    guard !scanner.isAfter(.alphanumeric), !scanner.isAfter("/") else { return nil }
    guard !scanner.token.isSingleLetter else { return rateOfLetter(at: &scanner, in: context) }
    if let period = scanner.lookUp(in: context.vocabulary.timeUnits) {
      // "min/km" is a pace, and "min/sec" a choice.
      guard scanner.skip("/"), scanner.lookingAhead({ $0.period(in: context) }) == nil else { return nil }
      return scanner.lookUp(in: context.vocabulary.units).flatMap { rate(of: period, per: $0, endingAt: scanner) }
    }
    guard let unit = scanner.lookUp(in: context.vocabulary.units), scanner.skip("/") else { return nil }
    // "km/m" are two lengths to choose from.
    let written = scanner.token.text
    if let other = context.vocabulary.units[written], other != context.vocabulary.timeUnits[written] { return nil }
    return scanner.period(in: context).flatMap { rate(of: unit, per: $0, endingAt: scanner) }
  }

  /// Single letters could be anything, unless they are per second, minute or hour: "m/s", "l/min".
  private func rateOfLetter(at scanner: inout Scanner, in context: Context) -> Value? {
    let timeUnits = context.vocabulary.timeUnits
    guard scanner.token.casing == .lower, let unit = scanner.lookUp(in: context.vocabulary.units), scanner.skip("/"),
      let period = scanner.lookUp(in: timeUnits), period != unit,
      ["s", "min", "h"].contains(where: { timeUnits[$0] == period })
    else { return nil }
    return rate(of: unit, per: period, endingAt: scanner)
  }

  private func rateOfThings(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAt("/"), scanner.isAfter(.digits, .space, .word) else { return nil }
    scanner.advance()
    guard !scanner.token.isSingleLetter || context.vocabulary.units[scanner.token.text] == nil else { return nil }
    return scanner.period(in: context).flatMap { rate(of: nil, per: $0, endingAt: scanner) }
  }

  private func rate(of unit: Noun?, per period: Noun, endingAt end: Scanner) -> Value? {
    end.isAtBoundary && !end.isAt("/") ? .quantity(.rate(of: unit, per: period)) : nil
  }
}
