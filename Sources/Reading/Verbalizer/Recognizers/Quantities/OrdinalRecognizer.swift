/// "21st".
struct OrdinalRecognizer: Recognizer {
  var name: String { "ordinal" }
  var openings: [Opening] { [.digits] }
  /// For `sayAs: ordinal`, which needs no suffix.
  var isDeclared = false

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard let number = scanner.number(in: context), number.isWhole, number.sign == nil,
      scanner.skipOrdinalSuffix(in: context) || isDeclared, scanner.isAtBoundary
    else { return nil }
    return .quantity(.ordinal(digits: number.whole))
  }
}
