/// A time of day without a colon: "at 2145 hrs", but not the count of "lasts 1250 hrs".
struct UnbrokenTimeRecognizer: Recognizer {
  var name: String { "time" }
  var openings: [Opening] { [.digits] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard scanner.isAt(.digits, .space, .word), !scanner.isAfter(.alphanumeric), !scanner.isAfter(".,"),
      let digits = scanner.digits(count: 4).flatMap({ Int($0) }), context.cues(after: scanner)[.unbrokenTime],
      context.cues(before: start)[.time]
    else { return nil }
    let (hour, minute) = digits.quotientAndRemainder(dividingBy: 100)
    guard TimeOfDay.hours.contains(hour), TimeOfDay.minutes.contains(minute), minute > 0 else { return nil }
    return .time(.ofDay(TimeOfDay(hour: hour, minute: minute, second: nil, meridiem: nil)))
  }
}
