extension Scanner {
  /// Whether this is a quotation mark straight after digits that closes no quotation: the mark of 15' or 55".
  var isAtUnpairedQuote: Bool {
    guard isAfter(.digits), isAt("'’′\"”″"), !isAfter(.digits, "'’′", .digits) else { return false }
    let openers: TokenPattern = isAt("'’′") ? "'‘‚" : "\"“„"
    return !retreated.placesBehind.prefix { !$0.isAt(.end) }.contains { $0.isAt(openers) && !$0.isAfter(.alphanumeric) }
  }
}
