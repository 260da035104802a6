/// Times of day, and lengths of time.
extension Grammar {
  /// As the vocabulary's `timeUnits` has them.
  private static let clockUnits = (hours: "h", minutes: "min", seconds: "s")
  private static let minutesOfOneDigit = 1...9

  func words(for time: TimeValue) -> String? {
    switch time {
    case .ofDay(let time):
      return words(for: time)
    case .length(let sign, let parts):
      return signed(length(parts), sign)
    case .clockLength(let sign, let parts, let total):
      guard let length = length(onClock: parts) else { return nil }
      guard let total else { return signed(length, sign) }
      return signed(self.length(onClock: total).flatMap { say(.counter, ["index": length, "count": $0]) }, sign)
    }
  }

  private func words(for time: TimeOfDay) -> String? {
    guard var words = hourAndMinute(of: time) else { return nil }
    if let second = time.second, second > 0 || vocabulary.saysFullClock,
      let unit = vocabulary.timeUnits[Self.clockUnits.seconds]
    {
      guard let seconds = count(second, of: unit), let whole = say(.clockSeconds, ["time": words, "seconds": seconds])
      else { return nil }
      words = whole
    }
    guard let meridiem = time.meridiem.flatMap({ self[$0] }) else { return words }
    return say(.meridiem, ["time": words, "meridiem": meridiem])
  }

  private func hourAndMinute(of time: TimeOfDay) -> String? {
    guard let hourNoun = self[.clockHour].map(Noun.init), let hours = count(time.hour, of: hourNoun) else { return nil }
    let values: KeyValuePairs = ["hour": cardinal(time.hour), "hours": hours, "minute": cardinal(time.minute)]
    if Self.minutesOfOneDigit.contains(time.minute) { return say(.clockEarly, values) ?? say(.clock, values) }
    guard time.minute == 0 else { return say(.clock, values) }
    if vocabulary.saysFullClock { return say(time.second == nil ? .clockWhole : .clock, values) }
    // "five PM", and not "five o'clock PM".
    return time.meridiem == nil ? say(.clockWhole, values) : cardinal(time.hour)
  }

  /// Parts that are zero are left out, unless all are.
  private func length(onClock parts: [Number]) -> String? {
    let keys = [Self.clockUnits.hours, Self.clockUnits.minutes, Self.clockUnits.seconds].suffix(parts.count)
    let all = zip(parts, keys.compactMap { vocabulary.timeUnits[$0] }).map { (count: $0, unit: $1) }
    let counted = all.filter { $0.count.whole != "0" || !$0.count.isWhole }
    return length(counted.isEmpty ? all.suffix(1) : counted)
  }

  private func length(_ parts: [(count: Number, unit: Noun)]) -> String? {
    let words = parts.compactMap { count($0.count, of: $0.unit) }
    guard let last = words.last, words.count > 1 else { return words.first }
    return say(.durationParts, ["first": joined(words.dropLast()), "last": last])
  }
}
