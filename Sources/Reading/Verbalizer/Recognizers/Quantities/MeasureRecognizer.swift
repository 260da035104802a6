/// A number with a unit, a magnitude or a rate: "998 hPa", "1.2K", "10 km/h".
struct MeasureRecognizer: Recognizer {
  var name: String { "measure" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  /// Resolutions, a race and a pension.
  private static let numbersInNamesWithK = ["2", "4", "5", "8", "401"]
  private static let mobileNetworks = ["2g", "3g", "4g", "5g"]
  private static let lettersOfSeats = "a"..."k"
  /// Seats, gates and flats have fewer.
  private static let fewestDigitsInNoName = 3

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard !scanner.isAfter(.word), let number = scanner.number(in: context), !number.hasLeadingZero,
      !context.isMarkedAsYear(number, endingAt: scanner)
    else { return nil }
    let letter = Letter(after: number, from: start, to: scanner, in: context)
    guard letter?.isInName != true else { return nil }

    var measure = Measure(number: number)
    if letter?.couldBeUnit != false { measure.unit = scanner.unit(in: context, afterDecimal: !number.isWhole) }
    if measure.unit == nil, letter?.couldBeMagnitude != false {
      measure.magnitude = scanner.magnitude(in: context, isMoney: false)
      if measure.magnitude != nil { measure.unit = scanner.unit(in: context, afterDecimal: true) }
    }
    let isBareRate = measure.magnitude == nil && scanner.isAt("/")
    if measure.unit != nil || isBareRate { measure.per = scanner.per(in: context) }
    let isOnlyNumber = measure.unit == nil && measure.magnitude == nil && measure.per == nil
    return isOnlyNumber ? nil : .quantity(.measure(measure))
  }

  /// A single letter after a number, which is a unit or a magnitude only with support.
  private struct Letter {
    private let number: Number
    private let token: Token
    private let isSpaced: Bool
    private let isWholeText: Bool
    private let before: CueSet
    private let after: CueSet
    private let end: Scanner
    private let context: Context

    init?(after number: Number, from start: Scanner, to place: Scanner, in context: Context) {
      guard place.nextVisible.isSingleLetter else { return nil }
      (self.number, self.context) = (number, context)
      (token, isSpaced, end) = (place.nextVisible, place.isAt(.space), place.pastSpace.advanced)
      isWholeText = start.isAtStart && end.isAtEnd
      (before, after) = (context.cues(leadingTo: start), context.cues(after: end))
    }

    /// "Seat 14L".
    var isInName: Bool { number.isPlain && before[.naming] }

    var couldBeUnit: Bool {
      let isMeasured = before.union(after)[.measured] || end.isAt("/²³")
      // In India, "7.5L" is more often lakhs than litres.
      let isAlsoMagnitude = token.casing == .upper && context.vocabulary.magnitudes[token.key] != nil
      if isAlsoMagnitude { return isMeasured || (isSpaced && !context.vocabulary.spacesMagnitudes) }
      if isMeasured || isSpaced || !number.isPlain || isTooLongForName { return true }
      return token.casing == .lower ? !mobileNetworks.contains(number.whole + token.text) || isWholeText : isWholeText
    }

    /// "4K" is a resolution and "12B" a seat, unless something shows that things are being counted.
    var couldBeMagnitude: Bool {
      guard number.isWhole, !isSpaced else { return true }
      let isCounting = before[.quantity] || context.isFollowedByNoun(end) || end.isAt("+")
      let isThousands = token.key == "k" && !numbersInNamesWithK.contains(number.whole)
      let isFigureAlone =
        isWholeText && !context.label.isPresent && (isTooLongForName || !lettersOfSeats.contains(token.key))
      return isCounting || isThousands || isFigureAlone
    }

    private var isTooLongForName: Bool { number.whole.utf8.count >= fewestDigitsInNoName }
  }
}
