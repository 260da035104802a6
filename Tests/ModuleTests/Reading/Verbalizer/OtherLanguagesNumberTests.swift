import Foundation
import Settings
import SpokenText
import TestSupport
import Testing

@testable import Verbalizer

/// A user's own language gets CLDR's rules, and Foundation is an independent judge of those.
struct OtherLanguagesNumberTests {
  private func speller(for language: String) throws -> RuleBasedNumbers {
    let vocabulary = try BuiltInLanguage.vocabulary(for: LanguageTag(language))
    return RuleBasedNumbers(forms: vocabulary.numberForms, sets: vocabulary.numberRules, plurals: vocabulary.plurals)
  }

  @Test(arguments: ["ja", "sv", "uk", "cs", "el", "fi", "hu", "th", "vi"])
  func theyAreSpeltAsICUSpellsThem(language: String) throws {
    let (formatter, speller) = (NumberFormatter(), try speller(for: language))
    (formatter.locale, formatter.numberStyle) = (Locale(identifier: language), .spellOut)
    var random = SeededRandom(seed: 1)
    for number in [0, 1, 21, 100, 2000] + (0..<30).map({ _ in random.below(5_000_000) }) {
      let expected = formatter.string(from: NSNumber(value: number)).map {
        String($0.unicodeScalars.filter { $0.properties.generalCategory != .format })
      }
      #expect(speller.cardinal(digits: String(number)) == expected)
    }
  }

  @Test func everyLanguageWithRulesHasAWordForSeven() throws {
    let languages = BuiltIn.names(in: "Config/cldr/numbers")
    #expect(languages.count > 50)
    #expect(
      try languages.filter { try speller(for: $0).cardinal(digits: "7")?.contains(where: \.isLetter) != true } == [])
  }
}
