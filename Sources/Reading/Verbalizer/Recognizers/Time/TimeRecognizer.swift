/// A time of day: "7:45 AM", "5pm", "14:30 Uhr", "14h30".
struct TimeRecognizer: Recognizer {
  var name: String { "time" }
  var openings: [Opening] { [.digits] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard !scanner.isInsideClock, !scanner.isAtScale, let hour = scanner.integer(in: TimeOfDay.hours) else {
      return nil
    }
    let (hasColon, hasDot) = (scanner.isAt(":"), scanner.isAt("."))
    let minute = scanner.attempt { self.minute(at: &$0, in: context) }
    let second = hasColon ? second(at: &scanner) : minute.flatMap { _ in markedSecond(at: &scanner) }
    let meridiem =
      hour <= TimeOfDay.lastHourWithMeridiem
      ? scanner.attempt { self.meridiem(at: &$0, hasMinutes: minute != nil, in: context) } : nil
    let hasClockMark = minute != nil && scanner.skip(cue: .clockMark, in: context)

    // "1.59" is a time only if something says so.
    let couldBeDecimal = hasDot && !hasClockMark && !isDottedTime(from: start, to: scanner, in: context)
    let goesOn = scanner.isAt(.digits) || scanner.isAt(":", .digits)
    guard meridiem != nil || (minute != nil && !couldBeDecimal), !goesOn else { return nil }
    return .time(.ofDay(TimeOfDay(hour: hour, minute: minute ?? 0, second: second, meridiem: meridiem)))
  }

  /// "9.30" is a time if its label says so. Where the dot is the decimal mark, a leading zero shows it too.
  private func isDottedTime(from start: Scanner, to end: Scanner, in context: Context) -> Bool {
    let isPadded = Number(whole: start.token.text).hasLeadingZero && !end.isAt(".", .digits)
    return context.label.cues[.time] || (isPadded && context.language.decimalMark == ".")
  }

  private func minute(at scanner: inout Scanner, in context: Context) -> Int? {
    if scanner.skip(":.") { return scanner.sixtieths() }
    scanner.skip(.space)
    guard let mark = context.vocabulary.hourMark, scanner.skip(word: mark) else { return nil }
    let minute = scanner.attempt { scanner in
      scanner.skip(.space)
      return scanner.sixtieths()
    }
    return minute ?? 0
  }

  /// With the fraction that a timestamp has.
  private func second(at scanner: inout Scanner) -> Number? {
    guard let second = scanner.colonAndSixtieths() else { return nil }
    let fraction = scanner.fractionOfSecond()
    return Number(whole: String(second), fraction: fraction?.isAllZeros == true ? nil : fraction)
  }

  /// Canada's "14 h 05 min 33 s".
  private func markedSecond(at scanner: inout Scanner) -> Number? {
    scanner.attempt { scanner in
      guard scanner.skip(.space), scanner.skip(word: "min"), scanner.skip(.space), let second = scanner.sixtieths(),
        scanner.skip(.space), scanner.skip(word: "s")
      else { return nil }
      return Number(whole: String(second))
    }
  }

  /// Only in a language that has them: German's "am" is another word.
  private func meridiem(at scanner: inout Scanner, hasMinutes: Bool, in context: Context) -> GrammarTerm? {
    // With no minutes before it, Arabic's letter for the evening is a metre.
    if hasMinutes, scanner.skip(cue: .am, in: context) { return .am }
    if hasMinutes, scanner.skip(cue: .pm, in: context) { return .pm }
    scanner.skip(.space)
    guard scanner.token.couldStartMeridiem else { return nil }
    let word = scanner.take()
    let term: GrammarTerm = word.key.hasPrefix("a") ? .am : .pm
    let isWhole = !word.isSingleLetter || skipDottedM(at: &scanner)
    return isWhole && context.canSay(term) ? term : nil
  }

  /// The ".m." of "p.m.".
  private func skipDottedM(at scanner: inout Scanner) -> Bool {
    guard scanner.skip(".") else { return false }
    scanner.skip(.space)
    guard scanner.skip(word: "m") else { return false }
    scanner.skip(".")
    return true
  }
}

extension Token {
  /// As "pm" and "p.m." do.
  var couldStartMeridiem: Bool { kind == .word && ["am", "pm", "a", "p"].contains(key) }
}
