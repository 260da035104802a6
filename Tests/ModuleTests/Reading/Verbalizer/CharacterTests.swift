import SpokenText
import Testing
import Verbalizer

struct CharacterTests {
  private static let languages = [
    "en", "zh", "de", "fr", "es", "pt", "it", "nl", "ru", "pl", "tr", "ko", "hi", "ar", "sv", "ja",
  ]
  private let verbalizer: Verbalizer

  init() throws { verbalizer = try options().composer.verbalizer }

  private func clauses(spelling text: String, in language: String) -> [Clause] {
    let words = verbalizer.words(for: RichText(text).defaulting(sayAs: .characters), language: language)
    return Array(Clauses(words, by: verbalizer, limit: ClauseLimit(bytes: 300, bytesPerDigit: 12)))
  }

  /// Each language takes all that comes before the CJK radicals, and its turn at the rest.
  @Test(arguments: languages.indices)
  func everyCharacterHasWordsOrSomeToFallBackOn(turn: Int) {
    let values = Array(0..<0x2E80) + stride(from: 0x2E80 + turn, through: 0x10FFFF, by: Self.languages.count)
    let assigned = values.compactMap(Unicode.Scalar.init).filter { $0.properties.generalCategory != .unassigned }
    let mute = assigned.filter { scalar in
      let last = clauses(spelling: String(scalar), in: Self.languages[turn]).last.map { $0.fallback ?? $0 }
      guard let text = last?.text, text.contains(where: { $0.isLetter || $0.isNumber }) else { return true }
      return !scalar.isASCII && text.contains(Character(scalar)) && !scalar.properties.isAlphabetic
    }
    #expect(mute.map(\.value) == [])
  }

  @Test(arguments: languages)
  func lookAlikesDiffer(language: String) {
    for group in ["-–—−", "\"“”", "'‘’`´", " \u{A0}\t\u{200B}", "([{", "/\\|"] {
      let names = group.map { clauses(spelling: String($0), in: language).map(\.text) }
      #expect(Set(names).count == group.count, "\(names)")
    }
  }

  @Test(arguments: [
    ("en", "⠓", "dots one two five"), ("de", "⠓", "Punkte eins zwei fünf"), ("fr", "\u{2060}", "word joiner"),
    ("en", "\u{E123}", "U E one two three"), ("en", "👍🇳🇴👩🏽‍🚀", "thumbs up Norway flag woman astronaut"),
    ("de", "🫠", "schmelzendes Gesicht"), ("en", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "flag: Scotland"),
  ])
  func aNameIsTheLanguagesOrElseEnglishOrElseACodePoint(language: String, text: String, words: String) throws {
    #expect(try spoken(text, language: language, sayAs: .characters) == words)
  }

  @Test(arguments: [
    (Punctuation.none, "a & (b); c, ├─ d", "a (b); c, d"), (.some, "a & (b); c, ├─ d", "a and (b); c, d"),
    (.most, "a & (b); c, ├─ d", "a and left paren b right paren semicolon; c, d"),
    (.most, "a؛ b، 「c」。", "a arabic semicolon؛ b، open corner bracket c close corner bracket。"),
    (.all, "$3, 1,200 km", "dollar three comma, one comma two hundred km"),
    (.all, "a != b", "a exclamation mark equals b"),
    (.all, "so... ====", "so three dots four equals signs"), (.most, "├───┤", ""),
  ])
  func eachLevelNamesItsMarks(level: Punctuation, text: String, words: String) {
    var verbalizer = verbalizer
    verbalizer.punctuation = level
    #expect(verbalizer.words(for: RichText(text), language: "en").shown == words)
  }
}
