/// "1980s", "'70s" and "mid-80s". A bare "30s" could be seconds, and is left alone.
struct DecadeRecognizer: Recognizer {
  var name: String { "decade" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  private static let withoutCentury = 10...90
  private static let tokensInConjunction = 3

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard !scanner.isAfter(.alphanumeric) else { return nil }
    let start = scanner
    let hasApostrophe = scanner.skip("'‘")
    guard scanner.isAt(.digits, .word) || scanner.isAt(.digits, "'"),
      let year = scanner.integer(in: WrittenDate.years) ?? scanner.integer(in: Self.withoutCentury),
      year.isMultiple(of: 10)
    else { return nil }
    scanner.skip("'")
    guard scanner.skip(word: "s"), scanner.isAtBoundary else { return nil }

    let isLedUpTo = start.isAfter(.dash) || (start.lastVisible.kind == .word && context.cues(before: start)[.decade])
    // "In their 50s or 60s".
    let followsDecade = (1...Self.tokensInConjunction).contains {
      if case .date(.decade) = context.value(endingAt: start.moved(by: -$0)) { true } else { false }
    }
    return WrittenDate.years.contains(year) || hasApostrophe || isLedUpTo || followsDecade ? .date(.decade(year)) : nil
  }
}
