/// An abbreviation that the language lists: "e.g.", "n/a", the "No." of "No. 5".
struct AbbreviationRecognizer: Recognizer {
  var name: String { "abbreviation" }
  var openings: [Opening] { [.otherWord] }

  private static let mostTokens = 4

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard scanner.isAt(.word, .symbol), !scanner.isAfter(.alphanumeric),
      let words = scanner.lookUp(in: context.vocabulary.abbreviations, longest: Self.mostTokens, foldingCase: true)
    else { return nil }
    let isMeant = start.token.key == "no" ? meansNumber(from: start, to: scanner, in: context) : !scanner.isAt(.word)
    return isMeant ? .symbol(.listed(words)) : nil
  }

  /// "No." is more often a whole answer.
  private func meansNumber(from start: Scanner, to end: Scanner, in context: Context) -> Bool {
    let isBeforeCount = end.nextVisible.kind == .digits || end.nextVisible.text == "of"
    return isBeforeCount || context.cues(before: start).containsAny(of: [.reference, .telephone])
  }
}
