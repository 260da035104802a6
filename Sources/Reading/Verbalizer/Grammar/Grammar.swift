import SpokenText

/// One language's way of saying values: its vocabulary's terms, filled in with its words for numbers.
///
/// Whatever it has no words for is `nil`, and is left to another recognizer or to the engine.
final class Grammar: Sendable {
  let tag: LanguageTag
  let vocabulary: Vocabulary
  /// Absent where the engine has to be trusted with the digits.
  let numbers: (any NumberSpeller)?
  /// What stands between two words.
  let gap: String
  let pause: String
  /// From zero to nine.
  let digitWords: [String]
  /// The days of the month, from the first.
  let dayWords: [String]

  init(tag: LanguageTag, vocabulary: Vocabulary) {
    self.tag = tag
    self.vocabulary = vocabulary
    let numbers: (any NumberSpeller)? =
      switch tag.base {
      case "en": EnglishNumbers()
      case "zh": MandarinNumbers()
      default: vocabulary.hasNumberWords ? FoundationNumbers(language: tag.base) : nil
      }
    self.numbers = numbers
    gap = vocabulary.separatesWords ? " " : ""
    pause = vocabulary.terms[.pause]?.text ?? ", "
    digitWords = (0...9).map { numbers?.cardinal($0) ?? String($0) }
    dayWords = Vocabulary.dayRange.map(String.init).map { day in
      let regular = vocabulary.ordinalDays ? numbers?.ordinal(digits: day) : numbers?.cardinal(digits: day)
      return vocabulary.days[day] ?? regular ?? day
    }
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
    case .timeZoneOffset(let sign, let hours, let minutes):
      signed(cardinal(hours) + (minutes > 0 ? " " + cardinal(minutes) : ""), sign)
    }
  }

  /// A term that has no gaps.
  subscript(term: GrammarTerm) -> String? { vocabulary.terms[term]?.text }

  func say(_ term: GrammarTerm, _ values: KeyValuePairs<String, String>) -> String? {
    vocabulary.terms[term]?.filled(with: values)
  }

  func joined(_ words: [String?]) -> String { words.compactMap(\.self).joined(separator: gap) }
}
