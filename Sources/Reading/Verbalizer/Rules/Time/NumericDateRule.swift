import Support

/// Reads "2025-07-04", "07/04/2025" and "2023-09". The region settles which of day and month comes first.
struct NumericDateRule: Rule {
  let name = "date"
  let starts: [Token.Kind] = [.digits]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let separator = scanner[1].symbol
    guard separator == "/" || separator == "-" || separator == ".", scanner[2].kind == .digits,
      !scanner[-1].isAlphanumeric, !(scanner[-1].symbol == separator && scanner[-2].kind == .digits && separator != "-")
    else { return nil }
    let start = scanner
    var parts: [String] = []
    parts.reserveCapacity(4)
    while parts.count < 4, let part = scanner.attempt({ parts.isEmpty || $0.skip(separator) ? $0.digits() : nil }) {
      parts.append(part)
    }
    let hasTime = scanner[0].text == "T" && scanner[1].kind == .digits
    guard scanner.isAtBoundary || hasTime, let (date, monthFirst) = Self.date(parts, separator, at: start, in: context),
      let words = date.words(monthFirst: monthFirst, at: start, in: context)
    else { return nil }
    if hasTime { scanner.advance() }
    return Reading(hasTime ? words + context.language.pause.trimmed : words, .date)
  }

  private static func date(_ parts: [String], _ separator: Unicode.Scalar, at start: Scanner, in context: Context)
    -> (date: CalendarDate, monthFirst: Bool)?
  {
    let sizes = parts.map(\.utf8.count)
    let numbers = parts.map { Int($0) ?? 0 }
    let monthFirst = context.language.putsMonthFirst
    let isYear = { (index: Int) in sizes[index] == 4 && (1000...2999).contains(numbers[index]) }
    let isPadded = parts.contains { $0.utf8.count == 2 && $0.utf8.first == 48 }
    var cues: CueSet { context.leading(to: start) }
    var isCued: Bool { cues.contains(.date) || cues.contains(.expiry) }
    guard parts.count <= 3, sizes.allSatisfy({ $0 <= 2 || $0 == 4 }), separator != "." || !cues.contains(.version)
    else { return nil }

    /// In the region's order if that makes a date, and otherwise in the other. Dots always put the day first.
    func dayAndMonth(year: String?) -> (CalendarDate, Bool)? {
      let asMonthFirst = CalendarDate(year: year, month: numbers[0], day: numbers[1]).map { ($0, true) }
      let asDayFirst = CalendarDate(year: year, month: numbers[1], day: numbers[0]).map { ($0, false) }
      return monthFirst && separator != "." ? asMonthFirst ?? asDayFirst : asDayFirst ?? asMonthFirst
    }

    if parts.count == 3 {
      if isYear(0) { return CalendarDate(year: parts[0], month: numbers[1], day: numbers[2]).map { ($0, monthFirst) } }
      let isShort =
        sizes[2] == 2 && (separator == "/" || isCued || (separator == "." && sizes == [2, 2, 2] && isPadded))
      return isYear(2) || (isShort && !cues.contains(.code)) ? dayAndMonth(year: parts[2]) : nil
    }
    guard separator != "." else { return nil }
    // "2003-12" could be a span of years, but "2023-09" could not.
    if isYear(0), sizes[1] == 2, isPadded || numbers[1] <= numbers[0] % 100 || isCued {
      return CalendarDate(year: parts[0], month: numbers[1], day: nil).map { ($0, true) }
    }
    if isYear(1) && (isPadded || isCued) || (cues.contains(.expiry) && sizes == [2, 2]) {
      return CalendarDate(year: parts[1], month: numbers[0], day: nil).map { ($0, true) }
    }
    return separator == "/" && (isCued || (isPadded && !cues.contains(.counter))) ? dayAndMonth(year: nil) : nil
  }
}
