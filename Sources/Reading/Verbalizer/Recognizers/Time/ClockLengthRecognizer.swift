/// A length of time on a clock's face: "0:35/12:08", and "4:00" where something says that it is no time of day.
struct ClockLengthRecognizer: Recognizer {
  var name: String { "clock-length" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  private static let leadingPartLengths = 1...3
  private static let clockPartCounts = 2...3
  private static let fewestHoursThatAreNoClock = 100

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard !scanner.isAfter(.word), !scanner.isInsideClock, !scanner.isAtScale else { return nil }
    let start = scanner
    if scanner.isAt(.digits, "'′", .digits) { return markedPace(at: &scanner, in: context).map(Value.time) }
    let sign = scanner.sign()
    guard scanner.isAt(.digits, ":") else { return nil }
    return clockLength(at: &scanner, sign: sign, from: start, in: context).map(Value.time)
  }

  private func clockLength(at scanner: inout Scanner, sign: Number.Sign?, from start: Scanner, in context: Context)
    -> TimeValue?
  {
    // A clock shows "00:35" or "12:35", and never "0:35".
    let startsWithLoneZero = scanner.token.text == "0"
    guard let parts = clockParts(at: &scanner) else { return nil }
    if let total = scanner.attempt({ $0.skip(spaced: "/") ? clockParts(at: &$0) : nil }) {
      // "9:00-13:00 / 15:00-19:00" are opening hours.
      return scanner.isAt(.dash, .digits, ":") ? nil : .clockLength(sign, parts, of: total)
    }
    if let pace = scanner.attempt({ pace(parts, at: &$0, in: context) }) { return pace }
    let (before, after) = (context.cues(leadingTo: start), context.cues(after: scanner))
    if scanner.nextVisible.couldStartMeridiem || after.containsAny(of: [.clockMark, .am, .pm]) { return nil }
    let length = TimeValue.clockLength(sign, parts, of: nil)
    let first = Int(parts[0].whole) ?? 0
    // "1:20 Std.", but not "14:30 hrs".
    if parts.count == Self.clockPartCounts.lowerBound, start.token.length == 1,
      scanner.skip(timeUnit: "h", mayBeLetter: before[.duration], in: context)
    {
      return .clockLength(sign, parts + [Number(whole: "0")], of: nil)
    }
    if before[.duration] { return length }
    let adjacent = context.cues(before: start)
    // "Check in 15:00" and "今晚 21:00 后" are times of day.
    let isCountdown = adjacent[.countdown] || after[.durationAfter] || (after[.relativeAfter] && first == 0)
    if isCountdown, !adjacent[.time] { return length }
    let isCalledTime = before.containsAny(of: [.time, .date]) || (before[.elapsed] && first > 0)
    if isCalledTime || context.distanceFromDate(to: start) != nil { return nil }

    let hasHours = parts.count == Self.clockPartCounts.upperBound
    if hasHours {
      guard first < Self.fewestHoursThatAreNoClock else { return length }
      guard !context.vocabulary.readsThreePartsAsClock else { return nil }
      // "22:00:48" is as often a time of day, and then it is said as it is written.
      let couldBeClock = sign == nil && start.token.length > 1 && first > 0 && TimeOfDay.hours.contains(first)
      return couldBeClock ? .unclear(parts) : length
    }
    let isNoTimeOfDay = !TimeOfDay.hours.contains(first) || startsWithLoneZero || sign != nil || !parts[1].isWhole
    guard isNoTimeOfDay, !context.vocabulary.writesScoresLikeTimes else { return nil }
    // In a match's result, "25:21" is as likely a set.
    return sign == nil && parts[1].isWhole && context.isTopicOfMessage(.score) ? .unclear(parts) : length
  }

  /// "6:15 min/km", "9:40/mi", or with no distance "3:45 min".
  private func pace(_ parts: [Number], at scanner: inout Scanner, in context: Context) -> TimeValue? {
    guard parts.count == Self.clockPartCounts.lowerBound else { return nil }
    let hasMinutes = scanner.skip(timeUnit: "min", in: context)
    let distance = scanner.attempt { $0.skip(spaced: "/") ? $0.lookUp(in: context.vocabulary.units) : nil }
    return (hasMinutes || distance != nil) && scanner.isAtBoundary ? .pace(parts, per: distance) : nil
  }

  /// 9'40"/mi.
  private func markedPace(at scanner: inout Scanner, in context: Context) -> TimeValue? {
    guard let minutes = scanner.integer(in: TimeOfDay.minutes), scanner.skip("'′"),
      let seconds = scanner.sixtieths(), scanner.skipDoublePrime()
    else { return nil }
    return pace([minutes, seconds].map { Number(whole: String($0)) }, at: &scanner, in: context)
  }

  /// Minutes and seconds, with or without hours before them.
  private func clockParts(at scanner: inout Scanner) -> [Number]? {
    guard let first = scanner.digits(count: Self.leadingPartLengths).flatMap({ Int($0) }) else { return nil }
    let counts = scanner.repeatedly(startingWith: [first]) { scanner, _ in scanner.colonAndSixtieths() }
    var parts = counts.map { Number(whole: String($0)) }
    parts[parts.count - 1].fraction = scanner.fractionOfSecond()
    return Self.clockPartCounts.contains(parts.count) ? parts : nil
  }
}

extension Scanner {
  /// Takes any name of that unit but, unless it `mayBeLetter`, a single letter.
  fileprivate mutating func skip(timeUnit key: String, mayBeLetter: Bool = false, in context: Context) -> Bool {
    var end = pastSpace
    guard end.isAt(.word), mayBeLetter || !end.token.isSingleLetter, let unit = end.period(in: context),
      unit == context.vocabulary.timeUnits[key]
    else { return false }
    self = end
    return true
  }
}
