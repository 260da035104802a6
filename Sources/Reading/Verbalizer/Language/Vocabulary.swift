import Support

/// The words that the recognizers look for and the grammar says in one language. Config/languages/en.yaml explains each entry.
package struct Vocabulary: Sendable {
  package static let monthRange: ClosedRange<Int> = 1...12
  package static let dayRange: ClosedRange<Int> = 1...31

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
  /// Whether "7/12" is seven twelfths, where it would otherwise be seven of twelve.
  package var saysSharesAsFractions: Bool = false
  /// What mobile numbers of eleven digits start with, where they are written without a break.
  package var mobilePrefixes: [String] = []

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
  /// Whether "1984" on its own is a year.
  package var readsBareYears: Bool = false
  /// Whether "30:28" may be a score, and so needs a cue to be a length of time.
  package var writesScoresLikeTimes: Bool = false
  /// Whether every part of a time that is written is said, even a zero.
  package var saysFullClock: Bool = false

  package var currencies: [String: Currency] = [:]
  package var magnitudes: [String: Noun] = [:]
  package var units: [String: Noun] = [:]
  /// Units that, straight after a whole number, are more often something else.
  package var unclearUnits: [String] = []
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

  func name(of symbol: Token) -> Noun? { symbols[symbol.text] ?? punctuationName(of: symbol) }

  func punctuationName(of mark: Token) -> Noun? { punctuation[mark.text] ?? punctuation[String(mark.symbol)] }
}
