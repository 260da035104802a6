enum TimeValue {
  case ofDay(TimeOfDay)
  /// "4:00", or with a total "0:35/12:08". Each is minutes and seconds, with or without hours before them.
  case clockLength(Number.Sign?, [Number], of: [Number]?)
  /// "22:00:48", with nothing to say whether it is a time of day or a length.
  case unclear([Number])
  /// "6:15 min/km", by its minutes and seconds.
  case pace([Number], per: Noun?)
  /// "2h 10m". It is relative beside a word such as "ago".
  case length(Number.Sign?, [(count: Number, unit: Noun)], isRelative: Bool)
}

struct TimeOfDay {
  static let hours = 0...24
  static let minutes = 0...59
  static let lastHourWithMeridiem = 12

  let hour: Int
  let minute: Int
  let second: Number?
  /// `am` or `pm`.
  let meridiem: GrammarTerm?
}

/// The "-08:00" of "UTC-08:00".
struct TimeZoneOffset {
  let sign: Number.Sign
  let hours: Int
  let minutes: Int
}
