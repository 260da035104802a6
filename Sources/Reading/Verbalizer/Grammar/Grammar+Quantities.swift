import Support

/// Amounts, measures and money.
extension Grammar {
  private static let thousand = 1000

  func words(for quantity: Quantity) -> String? {
    switch quantity {
    case .number(let number, let agreement, let isOpenEnded):
      guard !isLeftToEngine(number), let amount = words(for: number, agreement: agreement) else { return nil }
      return isOpenEnded ? say(.atLeast, ["amount": amount]) : amount
    case .suffixed(let number, let suffix): return words(for: number).map { $0 + suffix }
    case .padded(let number):
      return isLeftToEngine(number) ? nil : signed(spell(code: number.whole), number.sign)
    case .ordinal(let digits, let form):
      return numbers?.words(for: digits, as: form) ?? numbers?.ordinal(digits: digits) ?? vocabulary.days[digits]
    case .rank(let digits): return numbers?.rank(digits: digits) ?? words(for: Number(whole: digits))
    case .regnal(let number): return numbers?.ordinal(digits: String(number)).flatMap { say(.regnal, ["ordinal": $0]) }
    case .score(let own, let other):
      return joined([cardinal(digits: own), self[.ratio] ?? pause, cardinal(digits: other)])
    case .measure(let measure):
      return rate(amount(measure.number, magnitude: measure.magnitude, of: measure.unit), per: measure.per)
    case .rate(let unit, let period): return rate(put("", before: unit?.many ?? "").trimmed, per: period)?.trimmed
    case .compound(let parts): return joined(parts.map { words(for: .measure($0)) })
    case .fraction(let fraction): return signed(unsignedWords(for: fraction), fraction.sign)
    case .counter(let index, let count, let unit):
      guard let index = words(for: index), let count = amount(count, magnitude: nil, of: unit) else { return nil }
      return say(.counter, ["index": index, "count": count])
    case .partOfPeriod(let number, let unit, let whole):
      guard let part = count(number, of: unit), let whole = words(for: whole) else { return nil }
      return say(.counter, ["index": part, "count": whole])
    case .share(let number, let upper, let sign):
      return signed(share(from: number.unsigned, to: upper, writtenWith: sign), number.sign)
    }
  }

  func words(for money: Money) -> String? {
    let price =
      money.magnitude == nil
      ? majorAndMinor(of: money.amount, in: money.currency)
      : amount(money.amount, magnitude: money.magnitude, of: money.currency.major)
    guard let price else { return nil }
    let whole = money.from.map { joined([words(for: $0), self[.range], price]) } ?? price
    return rate(signed(whole, money.sign), per: money.per)
  }

  /// Where the language has words neither for numbers nor for times, plain digits stay as the engine knows them: "14:05".
  private func isLeftToEngine(_ number: Number) -> Bool { number.isPlain && numbers == nil && self[.clock] == nil }

  private func amount(_ number: Number, magnitude: Noun?, of unit: Noun?) -> String? {
    switch (magnitude, unit) {
    case (nil, nil): words(for: number)
    case (nil, let unit?): count(number, of: unit)
    case (let magnitude?, nil): multiple(number, of: magnitude)
    case (let magnitude?, let unit?):
      multiple(number, of: magnitude).map { count(large: $0, of: unit, isThousands: isThousand(magnitude)) }
    }
  }

  /// One thousand is "mille", and never "un mille".
  private func multiple(_ number: Number, of magnitude: Noun) -> String? {
    number.isOne && isThousand(magnitude) ? signed(cardinal(Self.thousand), number.sign) : count(number, of: magnitude)
  }

  /// A language's file gives a magnitude no value, but its word is then the one that "two thousand" ends in.
  private func isThousand(_ magnitude: Noun) -> Bool { cardinal(2 * Self.thousand).hasSuffix(magnitude[.few]) }

  func rate(_ amount: String?, per unit: Noun?) -> String? {
    guard let amount, let unit else { return amount }
    return unit.per.map { put(amount, before: $0) } ?? say(.per, ["amount": amount, "unit": unit.one])
  }

  /// By the language's term, or else as a unit, which can have a plural.
  private func share(from lower: Number, to upper: Number?, writtenWith sign: Token) -> String? {
    let term: GrammarTerm = sign.symbol == "%" ? .percent : .perMille
    guard self[term] == nil else { return range(from: lower, to: upper).flatMap { say(term, ["amount": $0]) } }
    guard let last = vocabulary.units[String(sign.symbol)].flatMap({ count(upper ?? lower, of: $0) }) else {
      return nil
    }
    return upper == nil ? last : joined([words(for: lower), self[.range], last])
  }

  private func range(from lower: Number, to upper: Number?) -> String? {
    guard let upper else { return words(for: lower) }
    guard let start = words(for: lower), let link = self[.range] else { return nil }
    return joined([start, link, words(for: upper)])
  }

  private func unsignedWords(for fraction: Fraction) -> String? {
    let part = numbers?.fraction(fraction.numerator, over: fraction.denominator, afterWhole: fraction.whole != nil)
    guard let part = part ?? listedWords(for: fraction) else { return nil }
    guard let whole = fraction.whole else { return joined([part, fraction.unit?.one]) }
    let mixed = say(.mixedFraction, ["whole": cardinal(digits: whole), "fraction": part])
    return mixed.map { joined([$0, fraction.unit?.many]) }
  }

  private func listedWords(for fraction: Fraction) -> String? {
    let forms = vocabulary.fractions["\(fraction.numerator)/\(fraction.denominator)"]?.split(separator: "/")
    let gender = fraction.unit.flatMap(vocabulary.genders.gender(of:)) ?? fraction.genderOfNoun
    return (gender == .feminine ? forms?.last : forms?.first).map(String.init)
  }

  /// "two dollars and five cents". Anything finer than the minor unit is said as a decimal.
  private func majorAndMinor(of amount: Number, in currency: Currency) -> String? {
    let fraction = amount.fraction ?? ""
    let major = count(Number(whole: amount.whole.isEmpty ? "0" : amount.whole), of: currency.major)
    if fraction.isAllZeros { return major }

    let isFinerThanMinor = fraction.utf8.dropFirst(Number.minorDigits).contains { $0.digitValue > 0 }
    guard let minorUnit = currency.minor, !isFinerThanMinor else { return count(amount, of: currency.major) }
    // "$2.5" has fifty cents.
    let padded: String = fraction + "0"
    guard let hundredths = Int(padded.prefix(Number.minorDigits)), let minor = count(hundredths, of: minorUnit) else {
      return nil
    }
    if amount.whole.isAllZeros { return minor }
    return major.map { say(.amountAndMinor, ["amount": $0, "minor": minor]) ?? $0 + space + minor }
  }
}
