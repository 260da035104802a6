/// The code of a message that speaks of one, however far from it: "731904 is your Maple Bank login code".
struct MessageCodeRecognizer: Recognizer {
  var name: String { "message-code" }
  var openings: [Opening] { [.digits, .otherWord] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard let code = context.codeOfMessage(at: scanner) else { return nil }
    scanner.advance(code.tokens.count)
    return .code(.plain(groups: code.groups))
  }
}
