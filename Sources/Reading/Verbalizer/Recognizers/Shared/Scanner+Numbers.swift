/// Numbers, as any recognizer reads them.
extension Scanner {
  private static let indianGroupSize = 2
  /// In tokens, as far as the start of "2025년 3월 5일 ".
  private static let reachOfLowerEnd = 10

  /// A sign, where a dash cannot be a hyphen or a range: after a space, a bracket, or nothing.
  mutating func sign() -> Number.Sign? {
    guard isAt("-–+±"), !isAtDashBetweenLikeCounts else { return nil }
    let standsFree = !isAfter(.alphanumeric) && !isAfter("%)-+°") && !isAfter(.digits, ".")
    let isTrueMinus = token.isMinusSign && isAfter(.word)
    // "2e-4" has an exponent, and "2e-41-9a" is a code.
    let startsHyphenatedGroup = isAt(.symbol, .anything, "-")
    let isExponent = isAfter(.digits, .word) && preceding.key == "e" && !startsHyphenatedGroup
    guard standsFree || isTrueMinus || isExponent else { return nil }
    switch take().symbol {
    case "+": return .plus
    case "±": return .plusOrMinus
    default: return .minus
    }
  }

  /// A number with any sign, group separators and decimals.
  mutating func number(in context: Context, acceptsEitherDecimalMark: Bool = false) -> Number? {
    attempt { scanner in
      let sign = scanner.sign()
      let mark = context.language.decimalMark
      if mark == ".", scanner.isAtBareDecimalPoint {
        scanner.advance()
        return scanner.digits().map { Number(sign: sign, whole: "", fraction: $0) }
      }
      guard let digits = scanner.digits() else { return nil }
      var number = Number(sign: sign, whole: digits)
      let couldHaveMoreParts = scanner.following.kind == .digits
      guard couldHaveMoreParts else { return number }

      let separator = scanner.addGroups(to: &number, in: context)
      let isMark = scanner.isAt(".,", .digits) && !scanner.token.isFullWidth && scanner.token.symbol != separator
      // Groups have used one mark, so the other can only be decimal.
      let isDecimal = scanner.token.symbol == mark || number.isGrouped || acceptsEitherDecimalMark
      if (isMark && isDecimal) || scanner.token.symbol == Token.arabicDecimalMark {
        scanner.advance()
        number.fraction = scanner.digits()
      }
      return number
    }
  }

  /// Two or more numbers with dots between them.
  mutating func dottedNumbers() -> [String]? {
    guard isAt(.digits, ".", .digits) else { return nil }
    return digitGroups(separatedBy: ".")
  }

  /// As many runs of digits as have this symbol between them.
  @inline(__always)
  mutating func digitGroups(separatedBy separator: TokenPattern) -> [String] {
    repeatedly { scanner, groups in groups.isEmpty || scanner.skip(separator) ? scanner.digits() : nil }
  }

  /// As at the minutes of "9:30".
  var isInsideClock: Bool { isAfter(.digits, ":") }

  /// As at the start of a map's "1:25,000".
  var isAtScale: Bool { token.text == "1" && isAt(.digits, ":", .digits) && moved(by: 4).token.text == "000" }

  /// The two digits of a clock's minutes or seconds.
  mutating func sixtieths() -> Int? { integer(in: TimeOfDay.minutes, count: 2) }

  /// The same, after a colon.
  mutating func colonAndSixtieths() -> Int? { attempt { $0.skip(":") ? $0.sixtieths() : nil } }

  /// The digits after a dot, whatever the language's decimal mark.
  mutating func fractionOfSecond() -> String? { attempt { $0.skip(".") ? $0.digits() : nil } }

  /// The mark of inches or seconds, in any way that people type it.
  mutating func skipDoublePrime() -> Bool {
    skip("\"″”") || attempt { $0.skip("'′") && $0.skip("'′") ? () : nil } != nil
  }

  /// Statements put the sign last: "12.50-".
  mutating func skipTrailingMinus() -> Bool { isAt("-", .end) && skip("-") }

  /// The "st" of "21st", and the form that it calls for.
  @discardableResult
  mutating func ordinalSuffix(in context: Context) -> NumberForm? {
    // The letter of "terminal 2E" is none.
    let isCapital = token.isSingleLetter && token.casing == .upper
    return isAt(.space) || isCapital ? nil : lookUp(in: context.vocabulary.ordinalSuffixes, foldingCase: true)
  }

  /// The dash of "3月-5月" or "3월 5일~4월 2일": the mark after the next number came after an earlier one too.
  var isAtDashBetweenLikeCounts: Bool {
    guard lastVisible.kind == .ideograph, isAfter(.space) == (following.kind == .space) else { return false }
    let upper = advanced.pastSpace
    guard upper.isAt(.digits), upper.following.kind == .ideograph else { return false }
    return placesBehind.prefix(Self.reachOfLowerEnd).contains {
      $0.isAfter(.digits) && $0.token.text == upper.following.text
    }
  }

  /// As in ".5", and not as in "v.5" or "...5".
  private var isAtBareDecimalPoint: Bool { isAt(".") && !isAfter(.alphanumeric) && !isAfter(".") }

  /// Takes groups of three, or India's groups of two, and gives their separator.
  private mutating func addGroups(to number: inout Number, in context: Context) -> Unicode.Scalar? {
    let separator = token.symbol
    let isSeparator =
      (isAt(.space) && separator != "\n") || (isAt(",.'_") && !token.isFullWidth) || separator == Token.arabicGroupMark
    guard isSeparator, number.whole.utf8.count <= Number.groupSize, !number.whole.startsWithZero else { return nil }

    // "Rooms 101 102 103" is three numbers.
    guard !isAt(.space) || !isInListing(in: context) else { return nil }

    var end = self
    let groups: [String] = end.repeatedly { scanner, _ in
      guard scanner.take().symbol == separator, let group = scanner.digits() else { return nil }
      // After a space, any other digits are simply the next number.
      return isAt(.space) && !group.isFullGroup ? nil : group
    }
    guard let last = groups.last, last.isFullGroup else { return nil }
    let isIndian = separator == "," && groups.dropLast().allSatisfy { $0.utf8.count == Self.indianGroupSize }
    guard isIndian || groups.allSatisfy(\.isFullGroup) else { return nil }
    guard groups.count > 1 || isLoneGroup(last, endingAt: end, in: context) else { return nil }

    self = end
    number.whole += groups.joined()
    number.isGrouped = true
    return separator
  }

  private func isInListing(in context: Context) -> Bool {
    let start = placesBehind.first { !$0.isAfter(.digits) && !$0.isAfter(.digits, .space) }
    return start.map { context.cues(before: $0)[.listing] } ?? false
  }

  /// Whether three digits after the separator that is next are a group, with no other group to show it.
  private func isLoneGroup(_ group: String, endingAt end: Scanner, in context: Context) -> Bool {
    let hasDecimals = end.isAt(",.", .digits)
    // "1.299" is a decimal in English, but "1.299,00" can only be grouped.
    if token.symbol == context.language.decimalMark { return hasDecimals }
    guard token.symbol == " ", !context.vocabulary.groupsWithSpaces, !group.startsWithZero else { return true }
    // "4 200" and "Top 10 250 songs" are two numbers.
    return hasDecimals && !isAfter(.space, .digits)
  }
}
