/// Reads "1980s", "'70s" and "mid-80s". A bare "30s" could be seconds, and is left alone.
struct DecadeRule: Rule {
  let name = "decade"
  let starts: [Token.Kind] = [.digits, .symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let start = scanner
    guard !scanner[-1].isAlphanumeric else { return nil }
    let hasApostrophe = scanner.skip(anyOf: "'‘")
    guard scanner[0].text.utf8.last == 48,
      let year = scanner.integer(4...4, in: 1000...2990) ?? scanner.integer(2...2, in: 10...90)
    else { return nil }
    scanner.skip("'")
    guard scanner.skip(word: "s"), scanner.isAtBoundary else { return nil }
    let isLedUpTo =
      start[-1].isDash || (start[start.beforeSpace].kind == .word && context.before(start).contains(.decade))
    return year > 100 || hasApostrophe || isLedUpTo ? Reading(context.language.numbers?.decade(year), .date) : nil
  }
}
