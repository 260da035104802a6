/// A single letter after a number, which is a unit or a magnitude only with support.
struct LetterAfterNumber {
  /// Resolutions, a race and a pension.
  private static let numbersInNamesWithK = ["2", "4", "5", "8", "401"]
  private static let mobileNetworks = ["2g", "3g", "4g", "5g"]
  private static let lettersOfSeats = "a"..."l"
  /// Seats, gates and flats have fewer.
  private static let fewestDigitsInNoName = 3

  private let number: Number
  private let token: Token
  private let isSpaced: Bool
  private let isWholeText: Bool
  private let isLastColumn: Bool
  private let before: CueSet
  private let after: CueSet
  private let end: Scanner
  private let context: Context

  init?(_ number: Number, from start: Scanner, to place: Scanner, in context: Context) {
    guard place.nextVisible.isSingleLetter else { return nil }
    self.number = number
    self.context = context
    token = place.nextVisible
    isSpaced = place.isAt(.space)
    end = place.pastSpace.advanced
    isWholeText = start.isAtStart && end.isAtEnd
    isLastColumn = end.isAtEndOfLine && (start.isAfter(.digits, .space) || start.isAfter(")", .space))
    before = context.cues(leadingTo: start)
    after = context.cues(after: end)
  }

  /// "Seat 14L", "3 t-shirts", "your 2024 W-2", and the flat of Polish "15 m. 4".
  private var isInName: Bool {
    let followsNamingCue = number.isPlain && before[.naming] && !end.isAt("²³")
    let startsWord = end.isAt("-", .word)
    let startsFormAfterYear = isSpaced && token.casing == .upper && end.isAt("-", .digits) && number.whole.isLikelyYear
    let isFlat = end.isAt(".", .space, .digits) && context.isTopicOfMessage(.street)
    return followsNamingCue || startsWord || startsFormAfterYear || isFlat
  }

  /// "il y a 7m" may be minutes or months, but is no metres. "dans 200 m" is.
  private var couldBeTime: Bool {
    let isRelative = before[.relative] || after[.relativeAfter]
    let looksMeasured = isTooLongForName || end.isAt("/²³") || after[.measured] || (isSpaced && number.isRoundTens)
    return isRelative && token.casing == .lower && !looksMeasured
  }

  var couldBeUnit: Bool {
    if isInName || couldBeTime { return false }
    let isMeasured = before.union(after)[.measured] || end.isAt("/²³")
    // "230 W 72nd St".
    let leadsName = end.isAt(.space, .digits) || end.nextVisible.casing == .capitalized
    if token.text == "W", isSpaced, leadsName, !isMeasured { return false }
    // "32W x 34L" is a waist, and "80.1W" a longitude.
    if token.text == "W", !isSpaced, !isTooLongForName { return isMeasured || isWholeText }
    // "67m people".
    if token.text == "m", !isSpaced, after[.quantity] { return false }
    // In India, "7.5L" is more often lakhs than litres.
    let isAlsoMagnitude = token.casing == .upper && context.vocabulary.magnitudes[token.key] != nil
    if isAlsoMagnitude { return isMeasured || (isSpaced && !context.vocabulary.spacesMagnitudes) }
    // "1257L" is a tax code.
    let couldBeCode =
      token.casing == .upper && !isSpaced && number.isPlain && number.whole.utf8.count > Number.groupSize
    if couldBeCode, !number.isRoundTens { return isMeasured }
    // In a listing's last column, "9m" is an age in any language.
    if token.text == "m", !isSpaced, number.isPlain, isLastColumn { return isMeasured }
    if isMeasured || isSpaced || !number.isPlain || isTooLongForName { return true }
    let couldBeName =
      token.casing == .lower ? Self.mobileNetworks.contains(number.whole + token.text) : couldBeSeat
    return isWholeText || !couldBeName
  }

  /// "4K" is a resolution and "12B" a seat, unless something shows that things are being counted.
  var couldBeMagnitude: Bool {
    if isInName { return false }
    // "18K gold".
    if after[.naming] { return false }
    guard number.isWhole, !isSpaced || token.text == "K" else { return true }
    let isCounting = before[.quantity] || context.isFollowedByNoun(end) || end.isAt("+")
    // "2700K" would have been written in millions.
    let isCompact = number.isGrouped || number.whole.utf8.count <= Number.groupSize
    // "She ran the 10K".
    let isThousands =
      token.key == "k" && isCompact && !before[.article] && !Self.numbersInNamesWithK.contains(number.whole)
    let isAlone = isWholeText && !context.label.isPresent && isCompact
    // Where the letter is also a unit, the region has made it a magnitude on purpose.
    let isNoSeat = isTooLongForName || !couldBeSeat || context.vocabulary.units[token.text] != nil
    return isCounting || isThousands || (isAlone && isNoSeat)
  }

  private var couldBeSeat: Bool { Self.lettersOfSeats.contains(token.key) }
  private var isTooLongForName: Bool { number.whole.utf8.count >= Self.fewestDigitsInNoName }
}
