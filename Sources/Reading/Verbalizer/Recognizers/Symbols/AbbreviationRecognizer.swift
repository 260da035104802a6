/// An abbreviation that the language lists: "e.g.", "n/a", "YoY", the "No." of "No. 5".
struct AbbreviationRecognizer: Recognizer {
  var name: String { "abbreviation" }
  var openings: [Opening] { [.otherWord] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let (start, listed) = (scanner, context.vocabulary.abbreviations)
    // The engine would take the letter of "A&E" or "seat 23A" for an article.
    if scanner.token.text == "A", scanner.isAfter(.digits) || scanner.advanced.pastSpace.isAt("&") {
      return .programText(.spelt([scanner.take()]))
    }
    guard scanner.isAt(.word), !scanner.isAtPlainWord, !scanner.isAfter(.alphanumeric) else { return nil }
    // An abbreviation that is listed with capitals must have them: "MoM" is no "Mom".
    let exact = start.token.casing == .lower ? nil : scanner.lookUp(in: listed)
    guard let words = exact ?? (scanner.isAt(.word, .symbol) ? scanner.lookUp(in: listed, foldingCase: true) : nil)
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
