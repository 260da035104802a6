import Foundation

/// Reads "2 1/2 lbs", "¾" and "1/3". Other numbers around a slash are more often counters, and are left to that rule.
struct FractionRule: Rule {
  let name = "fraction"
  let starts: [Token.Kind] = [.digits, .symbol]

  private static let everydayDenominators: Set<Int> = [2, 3, 4, 8, 16, 32, 64]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    let start = scanner
    guard scanner[-1].symbol != "/" else { return nil }
    let sign = scanner.sign()
    let whole = scanner.attempt { scanner -> String? in
      guard let digits = scanner.digits(1...9) else { return nil }
      scanner.skipSpace()
      return scanner.lookingAhead { Self.parts(&$0) }.flatMap { $0.numerator < $0.denominator ? digits : nil }
    }
    let isOneCharacter = scanner[0].kind == .symbol
    guard let (numerator, denominator) = Self.parts(&scanner), scanner[0].symbol != "/", !scanner.isInEquation else {
      return nil
    }
    let hasSuffix = scanner.skipOrdinalSuffix(in: context)
    let unit = scanner.unit(in: context, afterDecimal: true)

    if !isOneCharacter, !hasSuffix, whole == nil {
      // A fraction is written in its lowest terms, which "16/32 GB" is not. Mandarin says any bare share as one.
      let isEveryday =
        Self.everydayDenominators.contains(denominator) && (denominator == 3 || !numerator.isMultiple(of: 2))
      guard isEveryday || (!language.vocabulary.separatesWords && unit == nil), numerator < denominator,
        !context.leading(to: start).contains(.counter), !context.after(scanner).contains(.counter)
      else { return nil }
    }
    guard var words = language.numbers?.fraction(numerator, over: denominator, afterWhole: whole != nil) else {
      return nil
    }
    if let whole {
      guard let mixed = language.say(.mixedFraction, ["whole": language.cardinal(digits: whole), "fraction": words])
      else { return nil }
      words = mixed
    }
    return Reading(language.signed(language.joined([words, whole == nil ? unit?.one : unit?.many]), sign), .number)
  }

  private static func parts(_ scanner: inout Scanner) -> (numerator: Int, denominator: Int)? {
    if scanner.skip(anyOf: "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞") {
      let numbers = scanner[-1].text.decomposedStringWithCompatibilityMapping.split(separator: "⁄").compactMap {
        Int($0)
      }
      return numbers.count == 2 ? (numbers[0], numbers[1]) : nil
    }
    guard scanner[1].symbol == "/", !scanner[0].text.hasPrefix("0"), let top = scanner.integer(1...6, in: 1...999_999),
      scanner.skip("/"), !scanner[0].text.hasPrefix("0"), let bottom = scanner.integer(1...6, in: 2...999_999),
      !(scanner[0].isSymbol(in: ".,") && scanner[1].kind == .digits)
    else { return nil }
    return (top, bottom)
  }
}
