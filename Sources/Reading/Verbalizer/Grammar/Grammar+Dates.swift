import Support

/// Dates, years and decades.
extension Grammar {
  /// Where a language has a term for it, these are said in hundreds.
  private static let yearsSaidByCentury = 1100...1999

  func words(for date: DateValue) -> String? {
    switch date {
    case .calendar(let date):
      return words(for: date)
    case .span(let first, let last):
      return self[.range].map { joined([first, $0, last]) }
    case .weekday(let name):
      return name
    case .decade(let year):
      return numbers?.decade(year)
    case .year(let digits, let era):
      guard numbers != nil else { return nil }
      guard let era else { return year(digits: digits) }
      return say(era, ["year": year(digits: digits)])
    }
  }

  private func words(for date: WrittenDate) -> String? {
    guard var words = dayMonthAndYear(of: date) else { return nil }
    if date.followsArticle, date.order == .dayFirst {
      words = vocabulary.afterArticle.applied(throughout: words, atMost: [date.firstDay, date.day].count { $0 != nil })
    }
    if let weekday = date.weekday { words = weekday + pause + words }
    return date.leadsToTime ? words + pause.trimmed : words
  }

  private func dayMonthAndYear(of date: WrittenDate) -> String? {
    guard vocabulary.months.indices.contains(date.month - 1) else { return nil }
    let month = vocabulary.months[date.month - 1]
    let year = date.year.map { numbers?.words(for: $0, as: .yearInDate) ?? self.year(digits: $0) }
    guard let day = date.day else {
      return say(.monthYear, ["month": vocabulary.name(ofMonthAlone: date.month) ?? month, "year": year ?? ""])
    }

    let lastDay = dayWords[day - 1]
    let days = date.firstDay.map { joined([dayWords[$0 - 1], self[.range], lastDay]) } ?? lastDay
    let values: KeyValuePairs = ["month": month, "day": days]
    let asWritten = date.order == .monthFirst ? say(.monthDay, values) : nil
    guard let dayAndMonth = asWritten ?? say(.dayMonth, values) else { return nil }
    guard let year else { return dayAndMonth }
    return say(.withYear, ["date": dayAndMonth, "year": year])
  }

  /// A year of two digits stays two digits, since nothing says which century it is in.
  private func year(digits: String) -> String {
    guard !digits.startsWithZero, let year = Int(digits) else { return digitByDigit(digits) }
    if let words = numbers?.year(year) { return words }
    guard Self.yearsSaidByCentury.contains(year) else { return cardinal(year) }
    let (century, rest) = year.quotientAndRemainder(dividingBy: 100)
    return say(.centuryYear, ["century": cardinal(century), "rest": rest == 0 ? "" : cardinal(rest)]) ?? cardinal(year)
  }
}
