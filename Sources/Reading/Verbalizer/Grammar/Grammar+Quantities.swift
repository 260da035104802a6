import Support

/// Amounts, measures and money.
extension Grammar {
  /// A hundred make the major unit.
  private static let minorDigits = 2

  func words(for quantity: Quantity) -> String? {
    switch quantity {
    case .number(let number, let isBeforeNoun, let isOpenEnded):
      guard let words = words(for: number) else { return nil }
      let amount = isBeforeNoun ? beforeNoun(words) : words
      return isOpenEnded ? say(.atLeast, ["amount": amount]) : amount
    case .padded(let number): return signed(spell(code: number.whole), number.sign)
    case .ordinal(let digits): return numbers?.ordinal(digits: digits) ?? vocabulary.days[digits]
    case .rank(let digits): return numbers?.rank(digits: digits) ?? words(for: Number(whole: digits))
    case .regnal(let number): return numbers?.ordinal(digits: String(number)).flatMap { say(.regnal, ["ordinal": $0]) }
    case .measure(let measure):
      return rate(amount(measure.number, magnitude: measure.magnitude, of: measure.unit), per: measure.per)
    case .fraction(let fraction): return signed(unsignedWords(for: fraction), fraction.sign)
    case .counter(let index, let count, let unit):
      guard let index = words(for: index), let count = amount(count, magnitude: nil, of: unit) else { return nil }
      return say(.counter, ["index": index, "count": count])
    case .share(let number, let upper, let scale):
      guard let amount = range(from: number.unsigned, to: upper) else { return nil }
      return signed(say(scale, ["amount": amount]), number.sign)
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

  private func amount(_ number: Number, magnitude: Noun?, of unit: Noun?) -> String? {
    switch (magnitude, unit) {
    case (nil, nil): words(for: number)
    case (nil, let noun?), (let noun?, nil): count(number, of: noun)
    case (let magnitude?, let unit?): count(number, of: magnitude).map { count(large: $0, of: unit) }
    }
  }

  private func rate(_ amount: String?, per unit: String?) -> String? {
    guard let amount, let unit else { return amount }
    return say(.per, ["amount": amount, "unit": unit])
  }

  private func range(from lower: Number, to upper: Number?) -> String? {
    guard let upper else { return words(for: lower) }
    guard let start = words(for: lower), let link = self[.range] else { return nil }
    return joined([start, link, words(for: upper)])
  }

  private func unsignedWords(for fraction: Fraction) -> String? {
    let part = numbers?.fraction(fraction.numerator, over: fraction.denominator, afterWhole: fraction.whole != nil)
    guard let part else { return nil }
    guard let whole = fraction.whole else { return joined([part, fraction.unit?.one]) }
    let mixed = say(.mixedFraction, ["whole": cardinal(digits: whole), "fraction": part])
    return mixed.map { joined([$0, fraction.unit?.many]) }
  }

  /// "two dollars and five cents". Anything finer than the minor unit is said as a decimal.
  private func majorAndMinor(of amount: Number, in currency: Currency) -> String? {
    let fraction = amount.fraction ?? ""
    let major = count(Number(whole: amount.whole.isEmpty ? "0" : amount.whole), of: currency.major)
    if fraction.isAllZeros { return major }

    let isFinerThanMinor = fraction.utf8.dropFirst(Self.minorDigits).contains { $0.digitValue > 0 }
    guard let minorUnit = currency.minor, !isFinerThanMinor else { return count(amount, of: currency.major) }
    let hundredths = zip(fraction.utf8, [10, 1]).map { digit, worth in digit.digitValue * worth }.reduce(0, +)
    // A language with no words for numbers still has them for its units.
    let minor = count(hundredths, of: minorUnit) ?? "\(hundredths) \(minorUnit.many)"
    if amount.whole.isAllZeros { return minor }
    return major.flatMap { say(.amountAndMinor, ["amount": $0, "minor": minor]) }
  }
}
