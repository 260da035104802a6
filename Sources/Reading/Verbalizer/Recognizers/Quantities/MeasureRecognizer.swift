/// A number with a unit, a magnitude or a rate: "998 hPa", "1.2K", "10 km/h".
struct MeasureRecognizer: Recognizer {
  var name: String { "measure" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard !scanner.isAfter(.word), !scanner.isAfter(.digits, "."), let number = scanner.number(in: context),
      !number.hasLeadingZero, !context.isMarkedAsYear(number, endingAt: scanner)
    else { return nil }
    let letter = LetterAfterNumber(number, from: start, to: scanner, in: context)
    let couldBeUnit = letter?.couldBeUnit ?? true
    let couldBeMagnitude = letter?.couldBeMagnitude ?? true

    var measure = Measure(number: number)
    if couldBeUnit { measure.unit = scanner.unit(in: context, afterDecimal: !number.isWhole) }
    if measure.unit == nil, couldBeMagnitude {
      measure.magnitude = scanner.magnitude(in: context, isMoney: false)
      if measure.magnitude != nil { measure.unit = scanner.unit(in: context, afterDecimal: true) }
    }
    let isBareRate = measure.magnitude == nil && scanner.isAt("/")
    if measure.unit != nil || isBareRate { measure.per = scanner.per(in: context) }
    let isOnlyNumber = measure.unit == nil && measure.magnitude == nil && measure.per == nil
    return isOnlyNumber ? nil : .quantity(.measure(measure))
  }
}
