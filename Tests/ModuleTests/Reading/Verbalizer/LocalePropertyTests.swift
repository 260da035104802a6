import Foundation
import TestSupport
import Testing

/// Foundation formats each amount and spells its parts. It has a later CLDR than ours, and none of our code.
struct LocalePropertyTests {
  private static let spelt = """
    en-US en-GB en-IN en-CA en-AU zh-CN zh-TW de-DE de-AT de-CH fr-FR fr-CA fr-BE es-ES es-MX es-AR es-CO pt-BR pt-PT \
    it-IT nl-NL ru-RU pl-PL tr-TR ko-KR hi-IN
    """.split(separator: " ").map(String.init)
  private static let leftToEngine = [
    "ar-EG", "ar-SA", "ar-MA", "sv-SE", "cs-CZ", "fi-FI", "ja-JP", "id-ID", "fa-IR", "he-IL",
  ]

  private var random = SeededRandom(seed: 15)

  private struct Amount {
    let isNegative: Bool
    let whole: Int
    let cents: Int

    var value: Decimal { (Decimal(whole) + Decimal(cents) / 100) * (isNegative ? -1 : 1) }

    /// As a number, a share, and a price at home and abroad.
    func written(in locale: Locale) -> [String] {
      let currencies = [locale.currency?.identifier ?? "USD", "EUR"]
      return [
        value.formatted(.number.precision(.fractionLength(2)).locale(locale)),
        (value / 100).formatted(.percent.precision(.fractionLength(2)).locale(locale)),
      ] + currencies.map { value.formatted(.currency(code: $0).precision(.fractionLength(2)).locale(locale)) }
    }
  }

  /// None ends in a one or a two, whose words change with the noun.
  private mutating func amount() -> Amount {
    let start = (0..<random.below(8)).reduce(0) { number, _ in number * 10 + random.pick([0, 0, 3, 4, 5, 6, 7, 8, 9]) }
    return Amount(
      isNegative: random.pick([true, false]), whole: start * 10 + 3 + random.below(7),
      cents: random.pick([0, 3, 4, 5, 6, 7, 8, 9]) * 10 + 3 + random.below(7))
  }

  @Test(arguments: spelt)
  mutating func everyDigitAndTheSignAreInTheWords(tag: String) throws {
    let speller = NumberFormatter()
    // Foundation would count in lakhs for India, where utter counts in thousands.
    (speller.locale, speller.numberStyle) = (Locale(identifier: tag == "en-IN" ? "en" : tag), .spellOut)
    let spell = { (number: Int) in Self.letters(of: speller.string(from: NSNumber(value: number)) ?? "?") }
    let minus = spell(-5).replacing(spell(5), with: "")
    for _ in 0..<25 {
      let amount = amount()
      for text in amount.written(in: Locale(identifier: tag)) {
        // ICU's English has no "and" after a hundred.
        let words = Self.letters(of: try spoken(text, language: tag).replacing(" and ", with: " "))
        let afterWhole = try #require(words.firstRange(of: spell(amount.whole)), "\(text): \(words)").upperBound
        let fractions = [spell(amount.cents), spell(amount.cents / 10) + spell(amount.cents % 10)]
        #expect(fractions.contains { words[afterWhole...].contains($0) }, "\(text): \(words)")
        #expect(words.hasPrefix(minus) == amount.isNegative, "\(text): \(words)")
      }
    }
  }

  @Test(arguments: leftToEngine)
  mutating func theEngineIsGivenEveryDigitAndAWordForTheSign(tag: String) throws {
    let minus = try spoken("-5", language: tag).prefix { $0 != " " }
    #expect(minus.allSatisfy { $0.isLetter })
    for _ in 0..<25 {
      let amount = amount()
      for text in amount.written(in: Locale(identifier: tag)) {
        let words = try spoken(text, language: tag)
        let runs = words.split { !$0.isNumber }.map(String.init)
        #expect(
          runs.first == String(amount.whole) && Int(runs.dropFirst().joined()) == amount.cents, "\(text): \(words)")
        #expect(words.contains(minus) == amount.isNegative, "\(text): \(words)")
      }
    }
  }

  /// Without what differs between spellings of the same words.
  private static func letters(of words: String) -> String {
    let variants = ["两": "二", "萬": "万", "負": "负", "〇": "零", "ß": "ss", "é": "e", "ë": "e", "공": "영"]
    return variants.reduce(words.lowercased().filter(\.isLetter)) { $0.replacing($1.key, with: $1.value) }
  }
}
