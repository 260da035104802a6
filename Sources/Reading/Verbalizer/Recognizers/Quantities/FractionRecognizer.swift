import Support

/// "2 1/2 lbs", "¾" and "1/3". Other numbers around a slash are more often counters.
struct FractionRecognizer: Recognizer {
  var name: String { "fraction" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  private static let wholeLengths = 1...9
  private static let numerators = 1...999_999
  private static let denominators = 2...999_999
  private static let halvings: Set<Int> = [2, 4, 8, 16, 32, 64]
  private static let finestAfterHyphen = 4

  private struct Parts {
    let numerator: Int
    let denominator: Int

    var isProper: Bool { numerator < denominator }

    /// A third, or some halving in its lowest terms, which "16/32 GB" is not.
    var isEveryday: Bool { denominator == 3 || (halvings.contains(denominator) && !numerator.isMultiple(of: 2)) }
  }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard !scanner.isAfter("/") || scanner.isAfter(.word, "/") && scanner.isAt(.digits, "¼½¾") else { return nil }
    let start = scanner
    let sign = scanner.sign()
    let whole = scanner.attempt(wholeBeforeFraction)
    let isOneCharacter = scanner.isAt(.symbol)
    guard let parts = parts(at: &scanner), !scanner.isAt("/"), !scanner.isInEquation else { return nil }
    let hasSuffix = scanner.ordinalSuffix(in: context) != nil
    let unit = scanner.unit(in: context, afterDecimal: true)

    let couldBeCounter = !isOneCharacter && !hasSuffix && whole == nil
    if couldBeCounter {
      let isBareShare = context.vocabulary.saysSharesAsFractions && unit == nil
      guard parts.isProper, parts.isEveryday || isBareShare else { return nil }
      // Where a fraction is only ever written before its noun, "1/2" alone is the first of two.
      let isBeforeNoun = unit != nil || scanner.isAt(.space, .word) || scanner.nextVisible.kind == .ideograph
      guard context.vocabulary.fractions.isEmpty || isBeforeNoun else { return nil }
      guard !context.cues(leadingTo: start)[.counter], !context.cues(after: scanner)[.counter] else { return nil }
    }
    let fraction = Fraction(
      sign: sign, whole: whole, numerator: parts.numerator, denominator: parts.denominator, unit: unit,
      genderOfNoun: context.noun(after: scanner)?.gender)
    return .quantity(.fraction(fraction))
  }

  private func wholeBeforeFraction(at scanner: inout Scanner) -> String? {
    guard let digits = scanner.digits(count: Self.wholeLengths) else { return nil }
    let hasHyphen = scanner.isAt("-")
    scanner.skip(spaceOr: "-")
    guard let parts = scanner.lookingAhead(parts), parts.isProper else { return nil }
    // "1-1/2 cups", but not the days of "3-5/8".
    return !hasHyphen || (parts.isEveryday && parts.denominator <= Self.finestAfterHyphen) ? digits : nil
  }

  private func parts(at scanner: inout Scanner) -> Parts? {
    if scanner.isAt("¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞") {
      let numbers = scanner.take().text.compatiblyDecomposed.split(separator: "⁄").compactMap { Int($0) }
      return numbers.count == 2 ? Parts(numerator: numbers[0], denominator: numbers[1]) : nil
    }
    guard scanner.isAt(.digits, "/", .digits), let numerator = unpadded(in: Self.numerators, at: &scanner),
      scanner.skip("/"), let denominator = unpadded(in: Self.denominators, at: &scanner),
      !scanner.isAt(".,", .digits)
    else { return nil }
    return Parts(numerator: numerator, denominator: denominator)
  }

  private func unpadded(in range: ClosedRange<Int>, at scanner: inout Scanner) -> Int? {
    scanner.token.text.startsWithZero ? nil : scanner.integer(in: range)
  }
}
