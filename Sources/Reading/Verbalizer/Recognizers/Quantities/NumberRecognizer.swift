import Support

/// Cardinals and decimals, with their signs. It is the last resort for digits, and takes them all.
struct NumberRecognizer: Recognizer {
  var name: String { "number" }
  var openings: [Opening] { [.digits, .otherSymbol] }
  /// For `sayAs: cardinal`, where "007" is seven.
  var isDeclared = false

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard var number = scanner.number(in: context) else { return nil }
    if number.sign == nil, !number.isWhole, scanner.skipTrailingMinus() { number.sign = .minus }
    let after = context.cues(after: scanner)

    // The zero of "05月" only fills a column.
    if number.hasLeadingZero, number.isWhole, !isDeclared, !after[.dateMark] { return .quantity(.padded(number)) }
    if number.isPlain, context.cues(before: start)[.ordinalMark] { return .quantity(.rank(digits: number.whole)) }
    // "The under-16s".
    let isAgeGroup = start.isAfter(.word, "-") && scanner.token.text == "s" && context.language.tag.isEnglish
    if number.isPlain, after[.suffix] || isAgeGroup, scanner.isAt(.word) {
      return .quantity(.suffixed(number, scanner.take().text))
    }
    let isCounted = after[.counted] && !after[.ordinalMark]
    let agreement =
      context.agreement(ofCountFrom: start, to: scanner) ?? (isCounted ? Agreement(gender: .masculine) : nil)
    // The plus of "1+1" or "1++" is an operator.
    let isOperator = scanner.isAt("+", .alphanumeric) || scanner.isAt("+", "+")
    let isOpenEnded = !isOperator && context.canSay(.atLeast) && scanner.skip("+")
    return .quantity(.number(number, agreement: agreement, isOpenEnded: isOpenEnded))
  }
}
