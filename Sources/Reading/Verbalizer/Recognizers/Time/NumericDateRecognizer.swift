/// "2025-07-04", "07/04/2025" and "2023-09". The region settles which of day and month comes first.
struct NumericDateRecognizer: Recognizer {
  var name: String { "date" }
  var openings: [Opening] { [.digits] }

  private static let partsOfFullDate = 3

  /// One of the numbers, as it was written.
  private struct Part {
    let digits: String

    var value: Int { Int(digits) ?? 0 }
    var hasTwoDigits: Bool { digits.utf8.count == WrittenDate.shortDigits }
    var isPadded: Bool { hasTwoDigits && digits.startsWithZero }
    var isYear: Bool { digits.utf8.count == WrittenDate.yearDigits && WrittenDate.years.contains(value) }
    var hasFittingLength: Bool {
      digits.utf8.count <= WrittenDate.shortDigits || digits.utf8.count == WrittenDate.yearDigits
    }
  }

  /// What is known of the numbers, besides what they are.
  private struct Evidence {
    let start: Scanner
    let context: Context
    let separator: Unicode.Scalar
    let isPadded: Bool
    let end: Scanner

    var cues: CueSet { context.cues(leadingTo: start) }
    var regionOrder: WrittenDate.Order { context.language.putsMonthFirst ? .monthFirst : .dayFirst }
    var isCalledDate: Bool { cues.containsAny(of: [.date, .expiry]) }
    var followsWeekday: Bool { isWeekday(start.lastVisible) }
    /// As in "Fr., 12.09.".
    var followsWeekdayAndMarks: Bool {
      isWeekday(start.beforeSpace.placesBehind.first { !$0.isAfter(".,") }?.preceding ?? .end)
    }
    var isBeforeClock: Bool { end.isAt(.space, .digits, ":") }

    private func isWeekday(_ word: Token) -> Bool {
      word.casing != .lower && context.vocabulary.weekdays[word.key] != nil
    }
  }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard context.codeOfMessage(at: scanner) == nil else { return nil }
    return date(at: &scanner, in: context).map { .date(.calendar($0)) }
  }

  func date(at scanner: inout Scanner, in context: Context) -> WrittenDate? {
    // "FV/12/03/2026" is an invoice's number.
    guard !scanner.isAfter(.alphanumeric), !(scanner.isAfter(.word, "/") && scanner.isAt(.digits, "/")) else {
      return nil
    }
    guard scanner.isAt(.digits, "/-.", .digits) else { return spacedDate(at: &scanner, in: context) }
    let (start, separator) = (scanner, scanner.following.symbol)
    // After a hyphen, a date may end a range. After its own slash or dot, it is the middle of something longer.
    let isInsideSequence =
      separator != "-" && scanner.isAfter(.digits, .symbol) && scanner.preceding.symbol == separator
    guard !isInsideSequence else { return nil }

    let parts: [Part] = scanner.repeatedly { scanner, parts in
      parts.isEmpty || scanner.take().symbol == separator ? scanner.digits().map(Part.init) : nil
    }
    let leadsToTime = scanner.isAt(.word, .digits) && scanner.skip(capital: "T")
    guard scanner.isAtBoundary || leadsToTime || context.cues(after: scanner)[.afterYear],
      parts.allSatisfy(\.hasFittingLength)
    else { return nil }

    let evidence = Evidence(
      start: start, context: context, separator: separator, isPadded: parts.contains(where: \.isPadded), end: scanner)
    var date: WrittenDate? =
      switch parts.count {
      case 2: partialDate(parts[0], parts[1], evidence)
      case Self.partsOfFullDate: fullDate(parts[0], parts[1], parts[2], evidence)
      default: nil
      }
    let hasYear = date?.year != nil
    if hasYear { scanner.skip(cue: .afterYear, in: context) }
    if !hasYear, separator == "." { scanner.skip(".") }
    date?.leadsToTime = leadsToTime
    date?.followsArticle = context.cues(before: start)[.article]
    return date
  }

  /// "4. 7. 2025", and Korea's "2025. 7. 4.".
  private func spacedDate(at scanner: inout Scanner, in context: Context) -> WrittenDate? {
    guard scanner.isAt(.digits, ".", .space) else { return nil }
    let parts: [Part] = scanner.repeatedly { scanner, parts in
      guard parts.count < Self.partsOfFullDate, parts.isEmpty || (scanner.skip(".") && scanner.skip(.space)) else {
        return nil
      }
      return scanner.digits().map(Part.init)
    }
    // Korea's "8. 11.(월)".
    if parts.count == 2, context.vocabulary.putsShortYearFirst, scanner.isAt(".", "("), scanner.skip(".") {
      return WrittenDate(year: nil, month: parts[0].value, day: parts[1].value, order: .monthFirst)
    }
    guard parts.count == Self.partsOfFullDate, parts.allSatisfy(\.hasFittingLength) else { return nil }
    let (first, month, last) = (parts[0], parts[1].value, parts[2])
    if last.isYear { return WrittenDate(year: last.digits, month: month, day: first.value, order: .dayFirst) }
    let startsWithYear = first.isYear || (first.hasTwoDigits && context.vocabulary.putsShortYearFirst)
    guard startsWithYear, scanner.skip(".") else { return nil }
    return WrittenDate(year: first.digits, month: month, day: last.value, order: .monthFirst)
  }

  private func fullDate(_ first: Part, _ second: Part, _ last: Part, _ evidence: Evidence) -> WrittenDate? {
    let isDotted = evidence.separator == "."
    if isDotted, evidence.cues[.version] { return nil }
    if first.isYear {
      return WrittenDate(year: first.digits, month: second.value, day: last.value, order: evidence.regionOrder)
    }
    if last.isYear { return dayAndMonth(first, second, year: last.digits, evidence) }

    // "1.2.10" could be a version and "12-05-20" a code, but "01.02.10" and "1/2/10" are dates.
    let isDottedAsDate =
      isDotted && first.hasTwoDigits && second.hasTwoDigits
      && (evidence.isPadded || evidence.context.language.writesDatesWithDots)
    let looksLikeDate = evidence.separator == "/" || evidence.isCalledDate || isDottedAsDate
    let endsInShortYear = last.hasTwoDigits && looksLikeDate && !evidence.cues[.code]
    if endsInShortYear, first.hasTwoDigits, evidence.context.vocabulary.putsShortYearFirst {
      return WrittenDate(year: first.digits, month: second.value, day: last.value, order: .monthFirst)
    }
    return endsInShortYear ? dayAndMonth(first, second, year: last.digits, evidence) : nil
  }

  private func partialDate(_ first: Part, _ second: Part, _ evidence: Evidence) -> WrittenDate? {
    // Two numbers with a dot between them are a decimal, except in "am 24.12.".
    guard evidence.separator != "." else {
      let isClosed = evidence.context.vocabulary.marksOrdinalsWithDot && evidence.end.isAt(".")
      let isLedUpTo =
        evidence.cues.containsAny(of: [.article, .date]) || evidence.followsWeekdayAndMarks
        || evidence.end.advanced.nextVisible.isDash
      return isClosed && isLedUpTo ? dayAndMonth(first, second, year: nil, evidence) : nil
    }
    if evidence.isBeforeClock, first.hasTwoDigits, second.hasTwoDigits {
      return dayAndMonth(first, second, year: nil, evidence)
    }
    let hasSupport = evidence.isPadded || evidence.isCalledDate
    // "2003-12" could be a span of years, but "2023-11" could not.
    let couldBeSpanOfYears = second.value > first.value % 100
    if first.isYear, second.hasTwoDigits, hasSupport || !couldBeSpanOfYears { return month(second, of: first) }

    let isCardExpiry = evidence.cues[.expiry] && first.hasTwoDigits && second.hasTwoDigits
    // "August twenty-six" would be heard as a day, and a card expires in this century.
    if isCardExpiry, evidence.context.isTopicOfMessage(.account) {
      return month(first, of: Part(digits: "20" + second.digits))
    }
    if isCardExpiry || (second.isYear && hasSupport) { return month(first, of: second) }

    let isPaddedAndNoCounter = evidence.isPadded && !evidence.cues[.counter]
    guard evidence.separator == "/", evidence.isCalledDate || isPaddedAndNoCounter || evidence.followsWeekday else {
      return nil
    }
    // Where the day comes first, "09/27" is more likely a month of 2027.
    let date = dayAndMonth(first, second, year: nil, evidence)
    return evidence.regionOrder == .dayFirst && date?.order == .monthFirst ? nil : date
  }

  private func month(_ month: Part, of year: Part) -> WrittenDate? {
    WrittenDate(year: year.digits, month: month.value, day: nil, order: .monthFirst)
  }

  /// In the region's order if that makes a date, and otherwise in the other. Dots always put the day first.
  private func dayAndMonth(_ first: Part, _ second: Part, year: String?, _ evidence: Evidence) -> WrittenDate? {
    let monthFirst = WrittenDate(year: year, month: first.value, day: second.value, order: .monthFirst)
    let dayFirst = WrittenDate(year: year, month: second.value, day: first.value, order: .dayFirst)
    let prefersMonthFirst = evidence.regionOrder == .monthFirst && evidence.separator != "."
    return prefersMonthFirst ? monthFirst ?? dayFirst : dayFirst ?? monthFirst
  }
}

extension Scanner {
  fileprivate mutating func skip(capital: String) -> Bool { token.text == capital && skip(.word) }
}
