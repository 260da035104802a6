import Support

/// Reads "-$83.10" as "minus eighty-three dollars and ten cents", with the currency on either side.
struct MoneyRule: Rule {
  let name = "money"
  let starts: [Token.Kind] = [.digits, .word, .symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let isAfterWords =
      !scanner.isAtStart && scanner[scanner.beforeSpace].symbol != ":" && scanner[scanner.beforeSpace].symbol != ","
    // In accounts, brackets mean a negative amount. After a name, as in "Large ($2.50)", they are only brackets.
    let isBracketed = !isAfterWords && scanner.skip("(")
    var sign = scanner.sign()
    if sign != nil, !isAfterWords { scanner.skipSpace() }
    let prefix = Self.currency(&scanner, in: context)
    if prefix != nil {
      scanner.skipSpace()
      if sign == nil, scanner.skip("-") { sign = .minus }
    }
    guard var number = scanner.number(in: context, acceptsEitherDecimalMark: true) else { return nil }
    // In "$5-10M", the currency and the magnitude are both ends'.
    var lower: Number?
    if prefix != nil, number.sign == nil, let upper = scanner.attempt({ Self.upperBound(&$0, in: context) }) {
      (lower, number) = (number, upper)
    }
    let magnitude = scanner.isAtEnd ? nil : scanner.magnitude(in: context, isMoney: true)
    let suffix = scanner.attempt { scanner -> Currency? in
      guard !scanner.isAtEnd else { return nil }
      scanner.skipSpace()
      // "$5 €4" is two amounts, but "$5 CAD" is one.
      guard prefix == nil || scanner[0].kind != .symbol, let currency = Self.currency(&scanner, in: context) else {
        return nil
      }
      return scanner.isAtBoundary ? currency : nil
    }
    guard let currency = suffix ?? prefix, !isBracketed || scanner.skip(")") else { return nil }
    if isBracketed || (scanner[0].symbol == "-" && scanner[1].kind == .end && scanner.skip("-")) {
      sign = sign ?? .minus
    }
    sign = sign ?? number.sign
    number.sign = nil

    let language = context.language
    var amount =
      if let magnitude {
        language.count(number, of: magnitude).map { language.count(large: $0, of: currency.major) }
      } else {
        Self.words(for: number, in: currency, language)
      }
    if let lower { amount = amount.map { language.joined([language.words(for: lower), language[.range], $0]) } }
    return Reading(amount.flatMap { language.signed($0, sign) }.map { scanner.rate(of: $0, in: context) }, .money)
  }

  private static func upperBound(_ scanner: inout Scanner, in context: Context) -> Number? {
    guard scanner.skip(anyOf: "-–~"), scanner[0].kind == .digits, let number = scanner.number(in: context) else {
      return nil
    }
    return scanner.lookingAhead { $0.magnitude(in: context, isMoney: true) } == nil ? nil : number
  }

  private static func currency(_ scanner: inout Scanner, in context: Context) -> Currency? {
    scanner.lookUp(in: context.language.vocabulary.currencies, longest: 2)
  }

  private static func words(for number: Number, in currency: Currency, _ language: Language) -> String? {
    let fraction = number.fraction ?? ""
    let whole = Number(whole: number.whole.isEmpty ? "0" : number.whole)
    if fraction.allBytes({ $0 == 48 }) { return language.count(whole, of: currency.major) }
    guard let minor = currency.minor, fraction.utf8.dropFirst(2).allSatisfy({ $0 == 48 }) else {
      return language.count(number, of: currency.major)
    }
    let cents = zip(fraction.utf8, [10, 1]).reduce(0) { $0 + Int($1.0 - 48) * $1.1 }

    let change = language.count(cents, of: minor)
    if whole.whole.allBytes({ $0 == 48 }) { return change }
    return language.count(whole, of: currency.major).flatMap {
      language.say(.amountAndMinor, ["amount": $0, "minor": change])
    }
  }
}
