/// An emoji, a sequence or a flag, and how many times it comes if that is often.
struct EmojiRecognizer: Recognizer {
  var name: String { "emoji" }
  var openings: [Opening] { [.emoji] }

  private static let shortestCountedRun = 3

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.token.kind == .emoji else { return nil }
    let (emoji, run) = (scanner.token, scanner.runLength)
    let count = run >= Self.shortestCountedRun ? run : 1
    scanner.advance(count)
    return .symbol(.character(emoji, count: count))
  }
}
