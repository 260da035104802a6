/// An amount with its currency on either side: "-$83.10", "1.201,50 €", "$5-10M", "($4.00)".
struct MoneyRecognizer: Recognizer {
  var name: String { "money" }
  var openings: [Opening] { [.digits, .plainWord, .otherWord, .otherSymbol] }

  /// As far as the digits of "(- US$ -.5".
  private static let mostTokensUpToDigits = 10

  /// For a line of a program, where "$1" is a variable. The amount must then have cents or groups.
  var needsCents = false

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.hasDigits(within: Self.mostTokensUpToDigits) else { return nil }
    // In accounts, brackets mean a negative amount. After a name, as in "Large ($2.50)", they are only brackets.
    let standsAlone = scanner.isAtStart || scanner.lastVisible.isSymbol(in: ":,")
    let isBracketed = standsAlone && scanner.skip("(")
    var sign = scanner.sign()
    if sign != nil, standsAlone { scanner.skip(.space) }

    let prefix = leadingCurrency(at: &scanner, in: context)
    if prefix != nil {
      scanner.skip(.space)
      if sign == nil, scanner.skip("-") { sign = .minus }
    }
    guard var first = scanner.number(in: context, acceptsEitherDecimalMark: true) else { return nil }
    // "TRY 3 times" and "PHP 8.2" are no prices.
    if needsCents || prefix?.isUnclear == true, !first.isWrittenAsMoney { return nil }
    skipDashForNoCents(at: &scanner, after: first)
    // "9€99".
    if prefix == nil, first.isWhole, scanner.isAt("€", .digits),
      let euro = scanner.lookUp(in: context.vocabulary.currencies)
    {
      first.fraction = scanner.digits(count: Number.minorDigits)
      guard first.fraction != nil, !isBracketed else { return nil }
      return .money(
        Money(sign: sign, from: nil, amount: first, magnitude: nil, currency: euro, per: scanner.per(in: context)))
    }
    let upper = prefix != nil && first.sign == nil ? scanner.attempt { upperBound(at: &$0, in: context) } : nil
    let magnitude = magnitude(at: &scanner, of: first, in: context)
    let suffix = scanner.attempt { trailingCurrency(at: &$0, of: first, hasPrefix: prefix != nil, in: context) }
    guard let currency = suffix ?? prefix, !isBracketed || scanner.skip(")") else { return nil }

    // "₹8.5 LPA" is lakhs a year, and has no fifty paise.
    let endsInTenths = first.fraction?.utf8.count == 1 && magnitude == nil && !scanner.nextVisible.isSingleLetter
    guard !endsInTenths || !context.cues(after: scanner)[.ambiguousMagnitude] else { return nil }

    // "$350 pesos".
    if scanner.isAt(.space, .word), scanner.following.key == currency.major.many.lowercased() { scanner.advance(2) }

    let isDebit = isBracketed || scanner.skipTrailingMinus()
    return .money(
      Money(
        sign: sign ?? (isDebit ? .minus : first.sign), from: upper == nil ? nil : first,
        amount: (upper ?? first).unsigned, magnitude: magnitude, currency: currency,
        per: scanner.per(in: context)))
  }

  /// The code says which currency a sign after it stands for: "HKD$", "CAD $". If it is unknown, so is the currency.
  private func leadingCurrency(at scanner: inout Scanner, in context: Context) -> Currency? {
    guard !(scanner.isAt("$") && scanner.isAfter(.word) && scanner.preceding.casing == .upper) else { return nil }
    guard var currency = scanner.lookUp(in: context.vocabulary.currencies) else { return nil }
    guard scanner.isAfter(.word), scanner.pastSpace.isAt("$€£¥") else { return currency }
    // In "BTC $67,200" the code names what is priced.
    guard currency.minor != nil || !scanner.isAt(.space) || scanner.pastSpace.isAt("¥") else { return nil }
    scanner = scanner.pastSpace.advanced
    currency.isUnclear = false
    return currency
  }

  /// In "$5-10M", the currency and the magnitude are both ends'.
  private func upperBound(at scanner: inout Scanner, in context: Context) -> Number? {
    guard scanner.isAt("-–~", .digits) else { return nil }
    scanner.advance()
    let number = scanner.number(in: context)
    let hasMagnitude = scanner.lookingAhead { $0.magnitude(in: context, isMoney: true) } != nil
    return hasMagnitude ? number : nil
  }

  /// On an Indian statement, the "Cr" of "Rs 1,200.00 Cr" is a credit and no crore.
  private func magnitude(at scanner: inout Scanner, of amount: Number, in context: Context) -> Noun? {
    var end = scanner
    // To a financier, "$2MM" is millions.
    if scanner.token.text == "MM", let million = context.vocabulary.magnitudes["mn"] {
      scanner.advance()
      return million
    }
    // "A $5-million fund".
    if end.isAt("-", .word), !end.following.isSingleLetter { end.advance() }
    guard let magnitude = end.magnitude(in: context, isMoney: true) else { return nil }
    let hasPaise = amount.fraction?.utf8.count == Number.minorDigits
    let isExactSum = hasPaise && amount.whole.utf8.count >= Number.groupSize
    let couldBeCredit = { isExactSum || ((hasPaise || amount.isWhole) && context.isTopicOfMessage(.account)) }
    if context.cues(after: scanner)[.ambiguousMagnitude], couldBeCredit() { return nil }
    scanner = end
    return magnitude
  }

  private func trailingCurrency(at scanner: inout Scanner, of amount: Number, hasPrefix: Bool, in context: Context)
    -> Currency?
  {
    scanner.skip(.space)
    // "$5 €4" is two amounts, but "$5 CAD" is one.
    let startsAnotherAmount = hasPrefix && scanner.isAt(.symbol)
    guard !startsAnotherAmount, let currency = scanner.lookUp(in: context.vocabulary.currencies) else { return nil }
    guard scanner.isAtBoundary, !scanner.isAtSuffix else { return nil }
    let isCode = scanner.preceding.kind == .word && scanner.preceding.casing == .upper
    // "Item 3 USD 40.00", "3 CAD files".
    let leadsNextAmount = scanner.isAt(.space, .digits) && (hasPrefix || !amount.isWrittenAsMoney)
    let isName = !amount.isWrittenAsMoney && (currency.isUnclear || (isCode && context.looksPlural(after: scanner)))
    // "In 2026 € 385".
    let couldBeYear = amount.isPlain && amount.whole.isLikelyYear && startsPrice(scanner.pastSpace, in: context)
    let belongsToNextAmount = (isCode || couldBeYear) && leadsNextAmount
    return isName || belongsToNextAmount ? nil : currency
  }

  private func startsPrice(_ start: Scanner, in context: Context) -> Bool {
    var end = start
    guard let number = end.number(in: context) else { return false }
    return (number.isWrittenAsMoney || end.isAt(",", .dash)) && !context.isFollowedByUnit(end)
  }

  /// "5,– €", "Fr. 20.-", "Rs 500/-".
  private func skipDashForNoCents(at scanner: inout Scanner, after amount: Number) {
    let isThere = amount.isWhole && scanner.isAt(".,/", .dash) && !scanner.isAt(.symbol, .symbol, .alphanumeric)
    if isThere { scanner = scanner.advanced.advanced }
  }
}
