/// One run of digits, with no sign, group or unit. It is for text in which the marks around it may mean anything.
struct DigitsRecognizer: Recognizer {
  var name: String { "digits" }
  var openings: [Opening] { [.digits] }

  private static let longestNumber = 5

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let isFraction = scanner.isAfter(.digits, ".")
    guard let digits = scanner.digits() else { return nil }
    let number = Number(whole: digits)
    let isByDigit = isFraction || number.hasLeadingZero || digits.utf8.count > Self.longestNumber
    return .quantity(isByDigit ? .padded(number) : .number(number))
  }
}
