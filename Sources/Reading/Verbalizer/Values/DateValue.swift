enum DateValue {
  case calendar(WrittenDate)
  /// The era is `yearBC` or `yearAD`.
  case year(digits: String, era: GrammarTerm? = nil)
  /// By its first year, of two digits or four.
  case decade(Int)
  /// "Mon–Fri" or "Jan–Mar", by their full names.
  case span(from: String, to: String)
  case weekday(String)
}

/// A month with its day, its year or both, and how they were written.
struct WrittenDate {
  enum Order {
    case monthFirst, dayFirst
  }

  /// Four digits outside these are some other number.
  static let years = 1000...2999
  static let yearDigits = 4
  /// Those of a day, a month, or a year without its century.
  static let shortDigits = 2
  private static let monthLengths = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

  let year: String?
  let month: Int
  let day: Int?
  let order: Order
  /// The 3 of "3–8 May".
  var firstDay: Int?
  /// Its full name.
  var weekday: String?
  /// As in "on the 4th of May" and "am 4. Mai".
  var followsArticle = false
  /// As in "2025-07-04T10:00".
  var leadsToTime = false

  /// In either order.
  static func couldBeDay(_ first: Number, _ second: Number) -> Bool {
    guard first.isPlain, second.isPlain, let one = Int(first.whole), let other = Int(second.whole) else { return false }
    return WrittenDate(year: nil, month: min(one, other), day: max(one, other), order: .monthFirst) != nil
  }

  /// `nil` if there is no such day.
  init?(year: String?, month: Int, day: Int?, order: Order) {
    guard Vocabulary.monthRange.contains(month) else { return nil }
    if let day, !(1...Self.monthLengths[month - 1]).contains(day) { return nil }
    self.year = year
    self.month = month
    self.day = day
    self.order = order
  }
}
