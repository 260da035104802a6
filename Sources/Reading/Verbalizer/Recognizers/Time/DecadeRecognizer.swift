/// "1980s", "'70s" and "mid-80s". A bare "30s" could be seconds, and is left alone.
struct DecadeRecognizer: Recognizer {
  var name: String { "decade" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  private static let withoutCentury = 10...90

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
    return WrittenDate.years.contains(year) || hasApostrophe || isLedUpTo ? .date(.decade(year)) : nil
  }
}
