/// A code with a space after each character, whose letters are no units: "7 R 4 P 2 L".
struct SpacedCodeRecognizer: Recognizer {
  var name: String { "spaced-code" }
  var openings: [Opening] { [.digits, .plainWord, .otherWord] }

  private static let shortest = 5
  private static let shortestAfterCue = 3

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAt(.anything, .space, .alphanumeric), scanner.isAtLoneCharacter, !scanner.isAfter(.alphanumeric)
    else { return nil }
    let start = scanner
    let characters: [Token] = scanner.repeatedly { scanner, earlier in
      (earlier.isEmpty || scanner.skip(.space)) && scanner.isAtLoneCharacter ? scanner.take() : nil
    }
    guard characters.count >= Self.shortestAfterCue, characters.contains(where: { $0.kind == .digits }) else {
      return nil
    }
    // "1 h 5 m 3 s" and "2 x 3 x 4" have no capital.
    let hasShapeOfCode = characters.count >= Self.shortest && characters.contains { $0.casing == .upper }
    guard hasShapeOfCode || context.cues(leadingTo: start).containsAny(of: .codes) else { return nil }
    return .code(.plain(groups: [characters.map(\.text).joined()]))
  }
}

extension Scanner {
  fileprivate var isAtLoneCharacter: Bool {
    isAt(.alphanumeric) && token.text.utf8.count == 1 && advanced.isAtBoundary && !advanced.isAt(".,:/-", .digits)
  }
}
