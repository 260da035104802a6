import Support

/// The words that the rules speak and listen for in one language. Config/languages/en.yaml explains each entry.
///
/// A rule that finds no word for what it has matched leaves the text to the engine.
package struct Vocabulary: Sendable {
  package var terms: KeywordTable<GrammarTerm, Template> = KeywordTable()
  package var cues: [Cue: [String]] = [:]

  package var hasNumberWords: Bool = false
  package var decimalMark: Unicode.Scalar = "."
  package var decimalPointRegions: [String] = []
  package var groupsWithSpaces: Bool = false
  package var separatesWords: Bool = true
  /// Changes to a number's last word before a noun. A key that starts with a hyphen matches the end of a word.
  package var beforeNoun: [(written: String, said: String)] = []
  package var beforeFeminineNoun: [(written: String, said: String)] = []
  package var contractions: [(written: String, said: String)] = []
  package var codeDigits: [String: String] = [:]
  package var ordinalSuffixes: [String] = []

  package var monthFirstRegions: [String] = []
  package var months: [String] = []
  package var monthNumbers: [String: Int] = [:]
  package var weekdays: [String: String] = [:]
  /// Days of the month that are not said as plain numbers.
  package var days: [String: String] = [:]
  /// Changes to a date after an article: "on the 4th of May", "am 4. Mai".
  package var afterArticle: [(written: String, said: String)] = []
  package var ordinalDays: Bool = false
  package var readsThreePartsAsClock: Bool = true
  package var hourMark: String?

  package var currencies: [String: Currency] = [:]
  package var magnitudes: [String: Noun] = [:]
  package var units: [String: Noun] = [:]
  package var timeUnits: [String: Noun] = [:]
  package var abbreviations: [String: String] = [:]
  package var keys: [String: String] = [:]
  package var operators: [String: String] = [:]
  package var symbols: [String: Noun] = [:]
  package var punctuation: [String: Noun] = [:]
  package var emoji: [String: String] = [:]
  /// Whether a symbol or an emoji that is not listed is called by its English name in Unicode.
  package var usesUnicodeNames: Bool = false

  /// Respellings of letters that the engine would take for words.
  package var letters: [String: String] = [:]
  /// Corrections to the engine's pronunciation. They change the sound alone.
  package var lexicon: [Lexicon.Entry] = []

  package init() {}
}

/// Written `dollar/dollars`, or `livre/livres/f` if it is feminine.
package struct Noun: Sendable {
  let one: String
  let many: String
  let isFeminine: Bool

  package init(_ written: String) {
    let forms = written.split(separator: "/").map(String.init)
    one = forms.first ?? ""
    many = forms.count > 1 ? forms[1] : one
    isFeminine = forms.count > 2
  }
}

package struct Currency: Sendable {
  let major: Noun
  let minor: Noun?

  package init(major: Noun, minor: Noun?) {
    self.major = major
    self.minor = minor
  }
}
