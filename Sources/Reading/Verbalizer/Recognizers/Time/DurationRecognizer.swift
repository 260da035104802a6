/// A length of time: "2h 10m", "0:35/12:08", and "4:00" where something says that it is no time of day.
struct DurationRecognizer: Recognizer {
  var name: String { "duration" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  private static let leadingPartLengths = 1...3
  private static let clockPartCounts = 2...3
  /// With no word after them, these are lengths of time: "3d", but not "3d model".
  private static let longUnitLetters = ["d", "w", "y"]
  private static let fewestHoursThatAreNoClock = 100

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let isInsideClock = scanner.isAfter(.digits, ":")
    guard !scanner.isAfter(.word), !isInsideClock else { return nil }
    let start = scanner
    let sign = scanner.sign()
    let length =
      scanner.isAt(.digits, ":")
      ? clockLength(at: &scanner, sign: sign, from: start, in: context)
      : lengthInUnits(at: &scanner, sign: sign, from: start, in: context)
    return length.map(Value.time)
  }

  private func clockLength(at scanner: inout Scanner, sign: Number.Sign?, from start: Scanner, in context: Context)
    -> TimeValue?
  {
    // A clock shows "00:35" or "12:35", and never "0:35".
    let startsWithLoneZero = scanner.token.text == "0"
    guard let parts = clockParts(at: &scanner) else { return nil }
    if let total = scanner.attempt({ $0.skip(spaced: "/") ? clockParts(at: &$0) : nil }) {
      return .clockLength(sign, parts, of: total)
    }
    let (before, after) = (context.cues(leadingTo: start), context.cues(after: scanner))
    if scanner.nextVisible.couldStartMeridiem || after[.clockMark] { return nil }
    let length = TimeValue.clockLength(sign, parts, of: nil)
    if before[.duration] || after[.durationAfter] { return length }
    if before.containsAny(of: [.time, .date]) || context.distanceFromDate(to: start) != nil { return nil }

    let first = Int(parts[0].whole) ?? 0
    let hasHours = parts.count == Self.clockPartCounts.upperBound
    if hasHours {
      return first >= Self.fewestHoursThatAreNoClock || !context.vocabulary.readsThreePartsAsClock ? length : nil
    }
    let isNoTimeOfDay = !TimeOfDay.hours.contains(first) || startsWithLoneZero || sign != nil || !parts[1].isWhole
    return isNoTimeOfDay && !context.vocabulary.writesScoresLikeTimes ? length : nil
  }

  /// Minutes and seconds, with or without hours before them.
  private func clockParts(at scanner: inout Scanner) -> [Number]? {
    guard let first = scanner.digits(count: Self.leadingPartLengths).flatMap({ Int($0) }) else { return nil }
    let counts = scanner.repeatedly(startingWith: [first]) { scanner, _ in scanner.colonAndSixtieths() }
    var parts = counts.map { Number(whole: String($0)) }
    parts[parts.count - 1].fraction = scanner.attempt { $0.skip(".") ? $0.digits() : nil }
    return Self.clockPartCounts.contains(parts.count) ? parts : nil
  }

  private func lengthInUnits(at scanner: inout Scanner, sign: Number.Sign?, from start: Scanner, in context: Context)
    -> TimeValue?
  {
    let parts: [(count: Number, unit: Noun)] = scanner.repeatedly { scanner, parts in
      if !parts.isEmpty { scanner.skip(.space) }
      return countAndUnit(at: &scanner, in: context)
    }
    guard !parts.isEmpty, scanner.isAtBoundary else { return nil }
    let hasOneLetter = parts.count == 1 && scanner.preceding.isSingleLetter
    return !hasOneLetter || letterMeansTime(from: start, to: scanner, in: context) ? .length(sign, parts) : nil
  }

  private func countAndUnit(at scanner: inout Scanner, in context: Context) -> (count: Number, unit: Noun)? {
    guard scanner.isAt(.digits), let count = scanner.number(in: context) else { return nil }
    scanner.skip(.space)
    // "5 m/s" and "5 m²" are metres.
    guard scanner.isAt(.word), !scanner.isAt(.word, "/²³") else { return nil }
    return scanner.lookUp(in: context.vocabulary.timeUnits, longest: 1).map { (count, $0) }
  }

  /// One letter could be anything: "5m" may be metres, "4s" a model, "3d" a dimension.
  private func letterMeansTime(from start: Scanner, to end: Scanner, in context: Context) -> Bool {
    let letter = end.preceding.text
    // Where "14h" is a time of day, it is no length.
    let isHours = letter == "h" && context.vocabulary.hourMark == nil
    let isLongUnit = Self.longUnitLetters.contains(letter) && end.nextVisible.kind != .word
    return isHours || isLongUnit || context.cues(leadingTo: start).containsAny(of: [.duration, .elapsed])
      || context.cues(after: end)[.durationAfter]
  }
}
