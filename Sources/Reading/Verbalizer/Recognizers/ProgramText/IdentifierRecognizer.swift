/// camelCase, snake_case, and a name with digits in it: "parseHTTPResponse", "user_id", "A320".
struct IdentifierRecognizer: Recognizer {
  var name: String { "identifier" }
  var openings: [Opening] { [.otherWord, .digits] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    // "100items" and "2x4" are amounts, but "3d2" is not.
    let startsAsName = scanner.isAt(.word) || (scanner.isAt(.digits, .word, .digits) && scanner.following.text != "x")
    guard startsAsName else { return nil }
    let parts = scanner.takeAll { isPart(at: $0) }
    let hasSeveralWords = parts.count > 1 || parts.contains { $0.camelCaseWords.count > 1 }
    return hasSeveralWords ? .programText(.identifier(parts, namesUnderscores: context.punctuation != .none)) : nil
  }

  private func isPart(at scanner: Scanner) -> Bool {
    // The end of "x1.5" is an amount.
    if scanner.isAt(.digits, ".,:", .digits) { return false }
    return scanner.isAt(.alphanumeric) || scanner.isAt("_", .alphanumeric) || scanner.isAt("_", "_")
  }
}
