/// A number with a unit, a magnitude or a rate: "998 hPa", "1.2K", "10 km/h".
struct MeasureRecognizer: Recognizer {
  var name: String { "measure" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  /// Resolutions, a race and a pension.
  private static let numbersInNamesWithK = ["2", "4", "5", "8", "401"]

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard !scanner.isAfter(.word), let number = scanner.number(in: context), !number.hasLeadingZero else { return nil }
    var measure = Measure(number: number, unit: scanner.unit(in: context, afterDecimal: !number.isWhole))
    if measure.unit == nil, !isName(number, endingAt: scanner, in: context) {
      measure.magnitude = scanner.magnitude(in: context, isMoney: false)
      if measure.magnitude != nil { measure.unit = scanner.unit(in: context, afterDecimal: true) }
    }
    let isBareRate = measure.magnitude == nil && scanner.isAt("/")
    if measure.unit != nil || isBareRate { measure.per = scanner.per(in: context) }
    let isOnlyNumber = measure.unit == nil && measure.magnitude == nil && measure.per == nil
    return isOnlyNumber ? nil : .quantity(.measure(measure))
  }

  /// "4K" is a resolution and "12B" a seat, unless something shows that things are being counted.
  private func isName(_ number: Number, endingAt end: Scanner, in context: Context) -> Bool {
    guard end.token.isSingleLetter, number.isWhole else { return false }
    let isCounting = context.label.cues[.quantity] || context.isFollowedByNoun(end.advanced) || end.isAt(.word, "+")
    let isThousands = end.token.key == "k" && !Self.numbersInNamesWithK.contains(number.whole)
    return !isCounting && !isThousands
  }
}
