/// Times of day, and lengths of time.
extension Grammar {
  /// As the vocabulary's `timeUnits` has them.
  private static let clockUnits = (hours: "h", minutes: "min", seconds: "s")
  private static let minutesOfOneDigit = 1...9

  func words(for time: TimeValue) -> String? {
    switch time {
    case .ofDay(let time):
      return words(for: time)
    case .length(let sign, let parts, let isRelative):
      return signed(length(parts, isOblique: isRelative), sign)
    case .unclear(let parts):
      let words = parts.enumerated().compactMap { index, part in
        self.words(for: part).map { index > 0 && part.whole.utf8.count == 1 ? digitWords[0] + space + $0 : $0 }
      }
      return words.joined(separator: pause)
    case .pace(let parts, let distance):
      return rate(length(onClock: parts), per: distance)
    case .clockLength(let sign, let parts, let total):
      guard let length = length(onClock: parts) else { return nil }
      guard let total else { return signed(length, sign) }
      return signed(self.length(onClock: total).flatMap { say(.counter, ["index": length, "count": $0]) }, sign)
    }
  }

  func words(for offset: TimeZoneOffset) -> String? {
    signed(cardinal(offset.hours) + (offset.minutes > 0 ? " " + cardinal(offset.minutes) : ""), offset.sign)
  }

  private func words(for time: TimeOfDay) -> String? {
    let saidSecond = time.second.flatMap { $0.value > 0 || vocabulary.saysFullClock ? $0 : nil }
    guard var words = hourAndMinute(of: time, hasSeconds: saidSecond != nil) else { return nil }
    if let second = saidSecond, let unit = vocabulary.timeUnits[Self.clockUnits.seconds] {
      guard let seconds = count(second, of: unit), let whole = say(.clockSeconds, ["time": words, "seconds": seconds])
      else { return nil }
      words = whole
    }
    guard let meridiem = time.meridiem.flatMap({ self[$0] }) else { return words }
    return say(.meridiem, ["time": words, "meridiem": meridiem])
  }

  private func hourAndMinute(of time: TimeOfDay, hasSeconds: Bool) -> String? {
    let hourNoun = self[.clockHour].map { Noun($0) } ?? vocabulary.timeUnits[Self.clockUnits.hours]
    guard let hours = hourNoun.flatMap({ count(time.hour, of: $0) }) else { return nil }
    let minutes = vocabulary.timeUnits[Self.clockUnits.minutes].flatMap { count(time.minute, of: $0) }
    let values: KeyValuePairs = [
      "hour": cardinal(time.hour), "hours": hours, "minute": cardinal(time.minute),
      "minutes": minutes ?? cardinal(time.minute),
    ]
    if Self.minutesOfOneDigit.contains(time.minute) { return say(.clockEarly, values) ?? say(.clock, values) }
    guard time.minute == 0 else { return say(.clock, values) }
    if vocabulary.saysFullClock { return say(time.second == nil ? .clockWhole : .clock, values) }
    // "five PM", and not "five o'clock PM".
    return time.meridiem == nil || hasSeconds ? say(.clockWhole, values) : cardinal(time.hour)
  }

  /// Parts that are zero are left out, unless all are.
  private func length(onClock parts: [Number]) -> String? {
    let keys = [Self.clockUnits.hours, Self.clockUnits.minutes, Self.clockUnits.seconds].suffix(parts.count)
    let all = zip(parts, keys.compactMap { vocabulary.timeUnits[$0] }).map { (count: $0, unit: $1) }
    let counted = all.filter { $0.count.whole != "0" || !$0.count.isWhole }
    return length(counted.isEmpty ? all.suffix(1) : counted)
  }

  private func length(_ parts: [(count: Number, unit: Noun)], isOblique: Bool = false) -> String? {
    let words = parts.compactMap { count($0.count, of: $0.unit, isOblique: isOblique) }
    guard let last = words.last, words.count > 1 else { return words.first }
    return say(.durationParts, ["first": joined(words.dropLast()), "last": last])
  }
}
