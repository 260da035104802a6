enum TimeValue {
  case ofDay(TimeOfDay)
  /// "4:00", or with a total "0:35/12:08". Each is minutes and seconds, with or without hours before them.
  case clockLength(Number.Sign?, [Number], of: [Number]?)
  /// "2h 10m".
  case length(Number.Sign?, [(count: Number, unit: Noun)])
}

struct TimeOfDay {
  static let hours = 0...24
  static let lastHourWithMeridiem = 12

  let hour: Int
  let minute: Int
  let second: Int?
  /// `am` or `pm`.
  let meridiem: GrammarTerm?
}
