/// Reads cardinals and decimals, with their signs. It is the last resort for digits, and takes them all.
struct NumberRule: Rule {
  let name = "number"
  let starts: [Token.Kind] = [.digits, .symbol]
  /// For `sayAs: cardinal`, where "007" is seven.
  var isForced = false

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    let isOrdinal = language.numbers != nil && context.before(scanner).contains(.ordinalMark)
    guard var number = scanner.number(in: context) else { return nil }
    // Statements put the sign last.
    if number.sign == nil, number.fraction != nil, scanner[1].kind == .end, scanner.skip("-") { number.sign = .minus }
    let after = context.after(scanner)

    if number.hasLeadingZero, number.fraction == nil, !isForced, !after.contains(.dateMark) {
      return Reading(language.signed(language.spell(code: number.whole), number.sign), .number)
    }
    // The mark is already in the text: "第2" is 第二, never 第两.
    if isOrdinal, number.isPlain, let ordinal = language.numbers?.ordinal(digits: number.whole) {
      return Reading(String(ordinal.dropFirst()), .number)
    }
    guard var words = language.words(for: number) else { return nil }
    if after.contains(.counted), !after.contains(.ordinalMark), number.fraction == nil {
      words = language.beforeNoun(words)
    }
    if scanner[0].symbol == "+", !scanner[1].isAlphanumeric, scanner[1].symbol != "+",
      let open = language.say(.atLeast, ["amount": words])
    {
      scanner.advance()
      words = open
    }
    return Reading(words, .number)
  }
}
