/// A date that names its month or its weekday: "Sat, Oct 5", "17 May 2010", "2. März 2003".
struct NamedDateRecognizer: Recognizer {
  var name: String { "date" }
  var openings: [Opening] { [.digits, .plainWord, .otherWord] }

  /// As far as the day of "Sat., Oct. 5".
  private static let mostTokensUpToDigits = 8
  private static let longestAbbreviatedMonth = 4

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.hasDigits(within: Self.mostTokensUpToDigits), !scanner.isAfter(.alphanumeric) else { return nil }
    let date = scanner.attempt { dateWithWeekday(at: &$0, in: context) } ?? dateWithMonth(at: &scanner, in: context)
    return date.map { .date(.calendar($0)) }
  }

  private func dateWithWeekday(at scanner: inout Scanner, in context: Context) -> WrittenDate? {
    guard let weekday = scanner.lookUp(in: context.vocabulary.weekdays, longest: 1, foldingCase: true) else {
      return nil
    }
    scanner.skip(".")
    scanner.skip(",")
    guard scanner.skip(.space) else { return nil }
    var date =
      scanner.attempt { dateWithMonth(at: &$0, in: context) } ?? NumericDateRecognizer().date(at: &scanner, in: context)
    date?.weekday = weekday
    return date
  }

  private func dateWithMonth(at scanner: inout Scanner, in context: Context) -> WrittenDate? {
    let start = scanner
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
    let year = scanner.attempt { self.year(at: &$0, followsDay: day != nil) }
    let isProse = couldBeWord && scanner.nextVisible.kind == .word
    guard year != nil || (day != nil && !isProse) else { return nil }

    var date = WrittenDate(year: year, month: month, day: day, order: dayBefore == nil ? .monthFirst : .dayFirst)
    date?.followsArticle = context.cues(before: start)[.article]
    return date
  }

  private func day(at scanner: inout Scanner, in context: Context) -> Int? {
    guard let day = scanner.integer(in: Vocabulary.dayRange) else { return nil }
    // "5:30" and "5.25" go on, but "5,2024" has a year.
    let goesOn = scanner.isAt(":.,", .digits) && scanner.following.length < WrittenDate.yearDigits
    guard !goesOn else { return nil }
    scanner.skipOrdinalSuffix(in: context)
    return day
  }

  /// The ". " of "2. März", or the " of " of "2nd of March".
  private func skipLinkToMonth(at scanner: inout Scanner, in context: Context) {
    let dotMarksOrdinal = context.language.decimalMark == ","
    if dotMarksOrdinal { scanner.skip(".") }
    scanner.skip(cue: .dateLink, in: context)
    scanner.skip(spaceOr: "-/")
  }

  private func month(at scanner: inout Scanner, in context: Context) -> Int? {
    guard let month = scanner.lookUp(in: context.vocabulary.monthNumbers, longest: 1, foldingCase: true) else {
      return nil
    }
    // The dot of "Oct. 5" ends no sentence.
    let digitsFollow = scanner.advanced.nextVisible.kind == .digits
    if scanner.preceding.length <= Self.longestAbbreviatedMonth, digitsFollow { scanner.skip(".") }
    return month
  }

  private func year(at scanner: inout Scanner, followsDay: Bool) -> String? {
    // "17-May-10".
    let isHyphenated = followsDay && scanner.retreated.isAfter("-") && scanner.isAt("-")
    if isHyphenated, scanner.following.length == WrittenDate.shortDigits {
      scanner.advance()
      return scanner.digits()
    }
    scanner.skip(",")
    scanner.skip(spaceOr: "-/")
    guard let year = scanner.integer(in: WrittenDate.years), scanner.isAtBoundary else { return nil }
    return String(year)
  }
}
