/// A date with any two of its parts, or all three.
struct CalendarDate {
  private static let monthLengths = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

  private let year: String?
  private let month: Int
  private let day: Int?

  /// `nil` if there is no such day.
  init?(year: String?, month: Int, day: Int?) {
    guard (1...12).contains(month), day.map((1...Self.monthLengths[month - 1]).contains) ?? true else { return nil }
    self.year = year
    self.month = month
    self.day = day
  }

  /// `start` is where the date begins in the text.
  func words(monthFirst: Bool, at start: Scanner, in context: Context) -> String? {
    let changes =
      !monthFirst && context.before(start).contains(.article) ? context.language.vocabulary.afterArticle : []
    return words(in: context.language, monthFirst: monthFirst).map { words in
      changes.reduce(words) { $0.replacing($1.written, with: $1.said, maxReplacements: 1) }
    }
  }

  private func words(in language: Language, monthFirst: Bool) -> String? {
    guard language.vocabulary.months.count == 12 else { return nil }
    let monthName = language.vocabulary.months[month - 1]
    let yearWords = year.map { Self.words(forYear: $0, in: language) }
    guard let day else { return language.say(.monthYear, ["month": monthName, "year": yearWords ?? ""]) }

    let values: KeyValuePairs = ["month": monthName, "day": language.dayWords[day - 1]]
    guard let date = (monthFirst ? language.say(.monthDay, values) : nil) ?? language.say(.dayMonth, values) else {
      return nil
    }
    return yearWords.map { language.say(.withYear, ["date": date, "year": $0]) } ?? date
  }

  /// A year of two digits stays two digits, since nothing says which century it is in.
  static func words(forYear year: String, in language: Language) -> String {
    year.utf8.first == 48 ? language.digitByDigit(year) : language.year(Int(year) ?? 0)
  }
}
