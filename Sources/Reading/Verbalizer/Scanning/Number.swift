/// A number as it was written. Its digits stay text, so none can be lost to rounding or overflow.
struct Number {
  enum Sign {
    case minus, plus, plusOrMinus
  }

  var sign: Sign?
  /// Empty in ".5".
  var whole: String
  var fraction: String?
  var isGrouped = false

  var isPlain: Bool { sign == nil && fraction == nil && !isGrouped }
  var isOne: Bool { whole == "1" && fraction == nil }
  var hasLeadingZero: Bool { whole.utf8.count > 1 && whole.utf8.first == 48 }
}

extension Scanner {
  /// A sign, where a dash cannot be a hyphen or a range: after a space, a bracket, or nothing.
  mutating func sign() -> Number.Sign? {
    guard self[0].kind == .symbol else { return nil }
    let isFree =
      !self[-1].isAlphanumeric && !self[-1].isSymbol(in: "%)-+°") || (self[0].text == "−" && self[-1].kind == .word)
    let isExponent = self[-1].key == "e" && self[-2].kind == .digits && self[2].symbol != "-"
    guard isFree || isExponent else { return nil }
    return skip(anyOf: "-–") ? .minus : skip("+") ? .plus : skip("±") ? .plusOrMinus : nil
  }

  /// A number with any sign, group separators and decimals.
  mutating func number(in context: Context, acceptsEitherDecimalMark: Bool = false) -> Number? {
    attempt { scanner in
      let sign = scanner.sign()
      let mark = context.language.decimalMark
      if scanner[0].symbol == mark, mark == ".", !scanner[-1].isAlphanumeric, scanner[-1].symbol != ".",
        scanner.skip(mark)
      {
        return scanner.digits().map { Number(sign: sign, whole: "", fraction: $0) }
      }
      guard let digits = scanner.digits() else { return nil }
      var number = Number(sign: sign, whole: digits)
      guard scanner[1].kind == .digits else { return number }

      let separator = scanner.groups(of: &number, in: context)
      let next = scanner[0].symbol
      let isOtherMark = (next == "." || next == ",") && next != separator
      let isDecimal =
        separator == mark
        ? isOtherMark : next == mark || (isOtherMark && (number.isGrouped || acceptsEitherDecimalMark))
      if isDecimal, scanner[0].text.utf8.count == 1, scanner[1].kind == .digits {
        scanner.advance()
        number.fraction = scanner.digits()
      }
      return number
    }
  }

  /// Takes groups of three, or India's groups of two, and gives their separator.
  private mutating func groups(of number: inout Number, in context: Context) -> Unicode.Scalar? {
    let separator = self[0].symbol
    let isSpace = self[0].kind == .space
    guard number.whole.utf8.count <= 3, number.whole.utf8.first != 48,
      isSpace || (self[0].isSymbol(in: ",.'_") && self[0].text != "，")
    else { return nil }

    var groups: [String] = []
    while self[2 * groups.count].symbol == separator, self[2 * groups.count + 1].kind == .digits {
      groups.append(self[2 * groups.count + 1].text)
    }
    let isIndian =
      separator == "," && groups.last?.utf8.count == 3 && groups.dropLast().allSatisfy { $0.utf8.count == 2 }
    if isSpace { groups = Array(groups.prefix { $0.utf8.count == 3 }) }
    guard !groups.isEmpty, isIndian || groups.allSatisfy({ $0.utf8.count == 3 }) else { return nil }

    let after = 2 * groups.count
    // "1.299" is a decimal in English, but "1.299,00" and "1.299.000" can only be grouped.
    let hasDecimals = self[after].isSymbol(in: ",.") && self[after + 1].kind == .digits
    if separator == context.language.decimalMark, groups.count == 1, !hasDecimals { return nil }
    // "Top 10 250 songs" is two numbers, unless spaces are how this language groups.
    if separator == " ", !context.language.vocabulary.groupsWithSpaces, groups.count == 1, groups[0].utf8.first != 48,
      self[-2].kind == .space || (self[after].kind != .end && !hasDecimals)
    {
      return nil
    }
    advance(after)
    number.whole += groups.joined()
    number.isGrouped = true
    return separator
  }
}
