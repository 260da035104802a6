import Support

/// Reads "•••• 7305" as "ending in seven three zero five".
struct MaskedDigitsRule: Rule {
  let name = "masked-digits"
  let starts: [Token.Kind] = [.digits, .word, .symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let start = scanner
    let shown = scanner.digits(1...6)
    var (masked, isStars) = (0, false)
    while let count = scanner.attempt({ Self.mask(&$0, isFirst: masked == 0 && shown == nil) }) {
      masked += count
      isStars = scanner[-1].symbol == "*" || scanner[-1].kind == .word
    }
    // Two stars could be emphasis or a power.
    guard masked >= (isStars ? 3 : 2) else { return nil }
    _ = scanner.skipSpace() || scanner.skip("-")
    guard let last = scanner.digits(2...6), scanner.isAtBoundary, !context.isFollowedByNoun(scanner) else { return nil }

    let language = context.language
    let digits = language.spell(code: last)
    let ending = language.say(.endingIn, ["digits": digits]) ?? digits
    if let shown { return Reading(language.spell(code: shown) + language.pause + ending, .code) }
    let lead = ending.dropLast(digits.count).split(separator: " ").last
    let isAlreadySaid = lead.map { $0.hasSuffix(start[start.beforeSpace].key) && !start.isAtStart } == true
    return Reading(isAlreadySaid ? digits : ending, .code)
  }

  /// The number of characters in the next piece of a mask.
  private static func mask(_ scanner: inout Scanner, isFirst: Bool) -> Int? {
    if !isFirst { _ = scanner.skipSpace() || scanner.skip("-") }
    if scanner.skip(anyOf: "•*●·∙") { return 1 }
    guard scanner[0].kind == .word, scanner[0].text.allBytes({ $0 | 32 == UInt8(ascii: "x") }) else { return nil }
    scanner.advance()
    return scanner[-1].length
  }
}
