/// A date that names its month or its weekday: "Sat, Oct 5", "17 May 2010", "3.–8. Mai".
struct NamedDateRecognizer: Recognizer {
  var name: String { "date" }
  var openings: [Opening] { [.digits, .plainWord, .otherWord] }

  /// As far as the day of "Sat., Oct. 5".
  private static let mostTokensUpToDigits = 8
  private static let longestAbbreviatedMonth = 4

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.hasDigits(within: Self.mostTokensUpToDigits), !scanner.isAfter(.alphanumeric) else { return nil }
    let start = scanner
    var date = scanner.attempt { dateWithWeekday(at: &$0, in: context) }
    date = date ?? scanner.attempt { daysOfOneMonth(at: &$0, in: context) }
    date = date ?? dateWithMonth(at: &scanner, in: context)
    if date?.weekday == nil { date?.followsArticle = context.cues(before: start)[.article] }
    return date.map { .date(.calendar($0)) }
  }

  private func dateWithWeekday(at scanner: inout Scanner, in context: Context) -> WrittenDate? {
    guard scanner.isAt(.word), let weekday = scanner.lookUp(in: context.vocabulary.weekdays, foldingCase: true) else {
      return nil
    }
    scanner.skip(".")
    scanner.skip(",،")
    guard scanner.skip(.space) else { return nil }
    var date = anyDate(at: &scanner, in: context)
    date?.weekday = weekday
    return date
  }

  /// "3–8 May", "03.–08.05.2026".
  private func daysOfOneMonth(at scanner: inout Scanner, in context: Context) -> WrittenDate? {
    guard !scanner.isAfter(.digits, .symbol), let first = day(at: &scanner, in: context) else { return nil }
    scanner.skip(".")
    guard skipDashBetweenDays(at: &scanner), var date = anyDate(at: &scanner, in: context), date.order == .dayFirst,
      let last = date.day, first < last
    else { return nil }
    date.firstDay = first
    return date
  }

  private func anyDate(at scanner: inout Scanner, in context: Context) -> WrittenDate? {
    scanner.attempt { dateWithMonth(at: &$0, in: context) } ?? NumericDateRecognizer().date(at: &scanner, in: context)
  }

  private func dateWithMonth(at scanner: inout Scanner, in context: Context) -> WrittenDate? {
    let dayBefore = day(at: &scanner, in: context)
    if dayBefore != nil { skipLinkToMonth(at: &scanner, in: context) }
    let name = scanner
    guard let month = month(at: &scanner, in: context) else { return nil }

    // "may" and "march" are also verbs: "5 may be", "march 20 miles".
    let couldBeWord = name.token.casing == .lower && context.cues(after: name)[.ambiguousMonth]
    let day =
      dayBefore
      ?? scanner.attempt { scanner in
        scanner.skip(spaceOr: "-/")
        let day = self.day(at: &scanner, in: context)
        return couldBeWord && context.isFollowedByNoun(scanner) ? nil : day
      }
    let lastDay = dayBefore == nil ? scanner.attempt { self.lastDay(at: &$0, of: month, after: day, in: context) } : nil
    let year = scanner.attempt { self.year(at: &$0, followsDay: day != nil, in: context) }
    let isProse = couldBeWord && scanner.nextVisible.kind == .word
    // "MAR-26" is as often a month of 2026.
    let couldBeYear =
      dayBefore == nil && name.isAt(.word, "-", .digits) && scanner.preceding.length == WrittenDate.shortDigits
    // In "Via XX Settembre 14" the day has come already, and the number is a house's.
    let followsNumeral = name.isAfter(.word, .space) && name.lastVisible.text.allSatisfy("IVX".contains)
    let isInStreet = followsNumeral && !context.language.tag.isEnglish
    guard year != nil || (day != nil && !isProse && !couldBeYear && !isInStreet) else { return nil }

    var date = WrittenDate(
      year: year, month: month, day: lastDay ?? day, order: dayBefore == nil ? .monthFirst : .dayFirst)
    if lastDay != nil { date?.firstDay = day }
    return date
  }

  private func day(at scanner: inout Scanner, in context: Context) -> Int? {
    guard let day = scanner.integer(in: Vocabulary.dayRange) else { return nil }
    // "5:30" and "5.25" go on, but "5,2024" has a year.
    let goesOn = scanner.isAt(":.,", .digits) && scanner.following.length < WrittenDate.yearDigits
    guard !goesOn else { return nil }
    scanner.ordinalSuffix(in: context)
    return day
  }

  /// The " – 9" of "May 4 – 9".
  private func lastDay(at scanner: inout Scanner, of month: Int, after first: Int?, in context: Context) -> Int? {
    guard let first, skipDashBetweenDays(at: &scanner), let last = day(at: &scanner, in: context) else { return nil }
    guard WrittenDate(year: nil, month: month, day: last, order: .monthFirst) != nil else { return nil }
    let next = scanner.nextVisible
    let isOtherThing = next.couldStartMeridiem || context.vocabulary.monthNumbers[next.key] != nil
    return first < last && scanner.isAtBoundary && !isOtherThing && !context.isFollowedByNoun(scanner) ? last : nil
  }

  /// A hyphen with spaces around it more often parts two remarks.
  private func skipDashBetweenDays(at scanner: inout Scanner) -> Bool {
    scanner.skip(spaced: "–—") || scanner.skip("-")
  }

  /// The ". " of "2. März", or the " of " of "2nd of March".
  private func skipLinkToMonth(at scanner: inout Scanner, in context: Context) {
    if context.language.writesDatesWithDots { scanner.skip(".") }
    scanner.skip(cue: .dateLink, in: context)
    scanner.skip(spaceOr: "-/")
  }

  private func month(at scanner: inout Scanner, in context: Context) -> Int? {
    guard scanner.isAt(.word), let month = scanner.lookUp(in: context.vocabulary.monthNumbers, foldingCase: true) else {
      return nil
    }
    // The dot of "Oct. 5" ends no sentence.
    let digitsFollow = scanner.advanced.nextVisible.kind == .digits
    if scanner.preceding.length <= Self.longestAbbreviatedMonth, digitsFollow { scanner.skip(".") }
    return month
  }

  private func year(at scanner: inout Scanner, followsDay: Bool, in context: Context) -> String? {
    // "17-May-10".
    let isHyphenated = followsDay && scanner.retreated.isAfter("-") && scanner.isAt("-")
    if isHyphenated, scanner.following.length == WrittenDate.shortDigits, scanner.isAfter(.word) {
      scanner.advance()
      return scanner.digits()
    }
    if !scanner.skip(",،") { scanner.skip(cue: .dateLink, in: context) }
    scanner.skip(spaceOr: "-/")
    guard let year = scanner.integer(in: WrittenDate.years) else { return nil }
    return scanner.skip(cue: .afterYear, in: context) || scanner.isAtBoundary ? String(year) : nil
  }
}
