import SpokenText

/// One language's way of saying values: its vocabulary's terms, filled in with its words for numbers.
///
/// Whatever it has no words for is `nil`, and is left to another recognizer or to the engine.
final class Grammar: Sendable {
  let vocabulary: Vocabulary
  /// Absent where the engine has to be trusted with the digits.
  let numbers: (any NumberSpeller)?
  /// What stands between two words. It is empty in a language that writes no spaces.
  let space: String
  let pause: String
  let decimalMark: Unicode.Scalar
  /// From zero to nine.
  let digitWords: [String]
  /// The days of the month, from the first.
  let dayWords: [String]

  init(tag: LanguageTag, vocabulary: Vocabulary) {
    self.vocabulary = vocabulary
    let numbers = Self.speller(for: tag, with: vocabulary)
    self.numbers = numbers
    space = vocabulary.separatesWords ? " " : ""
    pause = vocabulary.terms[.pause]?.text ?? ", "
    decimalMark = vocabulary.decimalMark(in: tag)
    digitWords = (0...9).map { numbers?.cardinal($0) ?? String($0) }
    dayWords = Vocabulary.dayRange.map(String.init).map { day in
      let ordinal = vocabulary.ordinalDays ? numbers?.ordinal(digits: day) : numbers?.words(for: day, as: .day)
      return vocabulary.days[day] ?? ordinal ?? numbers?.cardinal(digits: day) ?? day
    }
  }

  private static func speller(for tag: LanguageTag, with vocabulary: Vocabulary) -> (any NumberSpeller)? {
    if tag.isEnglish { return EnglishNumbers(saysAnd: vocabulary.saysAndAfterHundreds) }
    if tag.base == "zh" { return MandarinNumbers() }
    guard vocabulary.hasNumberWords, vocabulary.numberForms[.plain] != nil else { return nil }
    return RuleBasedNumbers(forms: vocabulary.numberForms, sets: vocabulary.numberRules, plurals: vocabulary.plurals)
  }

  func words(for value: Value) -> String? {
    switch value {
    case .quantity(let quantity): words(for: quantity)
    case .money(let money): words(for: money)
    case .date(let date): words(for: date)
    case .time(let time): words(for: time)
    case .code(let code): words(for: code)
    case .programText(let text): words(for: text)
    case .symbol(let symbol): words(for: symbol)
    case .rangeLink: self[.range]
    case .timeZone(let name, let offset): joined([name, offset.flatMap(words(for:))])
    }
  }

  /// A term that has no gaps.
  subscript(term: GrammarTerm) -> String? { vocabulary.terms[term]?.text }

  func say(_ term: GrammarTerm, _ values: KeyValuePairs<String, String>) -> String? {
    vocabulary.terms[term]?.filled(with: values)
  }

  func joined(_ words: [String?]) -> String { words.compactMap(\.self).joined(separator: space) }
}
