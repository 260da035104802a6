/// An amount with its currency on either side: "-$83.10", "1.201,50 €", "$5-10M", "($4.00)".
struct MoneyRecognizer: Recognizer {
  var name: String { "money" }
  var openings: [Opening] { [.digits, .plainWord, .otherWord, .otherSymbol] }

  /// As far as the digits of "(- US$ -.5".
  private static let mostTokensUpToDigits = 10

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.hasDigits(within: Self.mostTokensUpToDigits) else { return nil }
    // In accounts, brackets mean a negative amount. After a name, as in "Large ($2.50)", they are only brackets.
    let standsAlone = scanner.isAtStart || scanner.lastVisible.isSymbol(in: ":,")
    let isBracketed = standsAlone && scanner.skip("(")
    var sign = scanner.sign()
    if sign != nil, standsAlone { scanner.skip(.space) }

    let prefix = scanner.lookUp(in: context.vocabulary.currencies)
    let isUnclearPrefix = prefix != nil && isUnclear(scanner.preceding, in: context)
    if prefix != nil {
      scanner.skip(.space)
      if sign == nil, scanner.skip("-") { sign = .minus }
    }
    guard let first = scanner.number(in: context, acceptsEitherDecimalMark: true) else { return nil }
    // "TRY 3 times" and "PHP 8.2" are no prices.
    guard !isUnclearPrefix || first.isWrittenAsMoney else { return nil }
    skipDashForNoCents(at: &scanner, after: first)
    let upper = prefix != nil && first.sign == nil ? scanner.attempt { upperBound(at: &$0, in: context) } : nil
    let magnitude = scanner.magnitude(in: context, isMoney: true)
    let suffix = scanner.attempt { trailingCurrency(at: &$0, of: first, hasPrefix: prefix != nil, in: context) }
    guard let currency = suffix ?? prefix, !isBracketed || scanner.skip(")") else { return nil }

    let isDebit = isBracketed || scanner.skipTrailingMinus()
    return .money(
      Money(
        sign: sign ?? (isDebit ? .minus : first.sign), from: upper == nil ? nil : first,
        amount: (upper ?? first).unsigned,
        magnitude: magnitude, currency: currency, per: scanner.per(in: context)))
  }

  /// In "$5-10M", the currency and the magnitude are both ends'.
  private func upperBound(at scanner: inout Scanner, in context: Context) -> Number? {
    guard scanner.isAt("-–~", .digits) else { return nil }
    scanner.advance()
    let number = scanner.number(in: context)
    let hasMagnitude = scanner.lookingAhead { $0.magnitude(in: context, isMoney: true) } != nil
    return hasMagnitude ? number : nil
  }

  private func trailingCurrency(at scanner: inout Scanner, of amount: Number, hasPrefix: Bool, in context: Context)
    -> Currency?
  {
    scanner.skip(.space)
    // "$5 €4" is two amounts, but "$5 CAD" is one.
    let startsAnotherAmount = hasPrefix && scanner.isAt(.symbol)
    guard !startsAnotherAmount, let currency = scanner.lookUp(in: context.vocabulary.currencies) else { return nil }
    let isName = isUnclear(scanner.preceding, in: context) && !amount.isWrittenAsMoney
    return scanner.isAtBoundary && !isName ? currency : nil
  }

  private func isUnclear(_ last: Token, in context: Context) -> Bool {
    let isLatinLetter = last.isSingleLetter && last.isASCII
    return isLatinLetter || context.vocabulary.unclearCurrencies.contains(last.text)
  }

  /// "5,– €", "Fr. 20.-".
  private func skipDashForNoCents(at scanner: inout Scanner, after amount: Number) {
    let isThere = amount.isWhole && scanner.isAt(".,", .dash) && !scanner.isAt(.symbol, .symbol, .alphanumeric)
    if isThere { scanner.advance(2) }
  }
}
