import SpokenText
import Support

/// The words that the recognizers look for and the grammar says in one language. Config/languages/en.yaml explains
/// each entry.
package struct Vocabulary: Sendable {
  package static let monthRange: ClosedRange<Int> = 1...12
  package static let dayRange: ClosedRange<Int> = 1...31

  package var terms: KeywordTable<GrammarTerm, Template> = KeywordTable()
  package var cues: [Cue: [String]] = [:]

  package var hasNumberWords: Bool = false
  /// The name of the set of rules for each form.
  package var numberForms: [NumberForm: String] = [:]
  package var numberRules: [String: [NumberRule]] = [:]
  /// Whether English has "a hundred and five".
  package var saysAndAfterHundreds: Bool = false
  package var plurals: Plurals = Plurals()
  package var genders: Genders = Genders()
  package var decimalMark: Unicode.Scalar = "."
  /// The feminine nouns for wholes, tenths, hundredths and so on, where a decimal is said as a fraction.
  package var decimalPlaces: [Noun] = []
  package var decimalPointRegions: [String] = []
  package var groupsWithSpaces: Bool = false
  package var separatesWords: Bool = true
  /// Changes to a number's last word before a noun. They outrank any rules for that gender.
  package var beforeNoun: Substitutions = Substitutions()
  package var beforeFeminineNoun: Substitutions = Substitutions()
  /// Further changes, after a word that calls for another case.
  package var oblique: Substitutions = Substitutions()
  package var contractions: Substitutions = Substitutions()
  package var codeDigits: [String: String] = [:]
  package var ordinalSuffixes: SpellingTable<NumberForm> = SpellingTable()
  /// Whether "3." can be the third.
  package var marksOrdinalsWithDot: Bool = false
  /// Whether "7/12" is seven twelfths, where it would otherwise be seven of twelve.
  package var saysSharesAsFractions: Bool = false
  /// What mobile numbers of eleven digits start with, where they are written without a break.
  package var mobilePrefixes: [String] = []

  package var monthFirstRegions: [String] = []
  package var months: [String] = []
  /// Where a month's name has another form when no day is with it.
  package var monthsAlone: [String] = []
  package var monthNumbers: SpellingTable<Int> = SpellingTable()
  package var weekdays: SpellingTable<String> = SpellingTable()
  /// Whether "25. 7. 4." starts with its year.
  package var putsShortYearFirst: Bool = false
  package var saysPhonePairs: Bool = false
  /// Whether a postcode, and the number of a train or a flight, are said as one number.
  package var saysNamesAsNumbers: Bool = false
  package var saysDecimalPairs: Bool = false
  /// Days of the month that are not said as plain numbers.
  package var days: [String: String] = [:]
  /// Changes to a date after an article: "on the 4th of May", "am 4. Mai".
  package var afterArticle: Substitutions = Substitutions()
  package var ordinalDays: Bool = false
  package var readsThreePartsAsClock: Bool = true
  package var hourMark: String?
  /// Whether "1984" on its own is a year.
  package var readsBareYears: Bool = false
  /// Whether "30:28" may be a score, and so needs a cue to be a length of time.
  package var writesScoresLikeTimes: Bool = false
  /// Whether every part of a time that is written is said, even a zero.
  package var saysFullClock: Bool = false

  package var currencies: SpellingTable<Currency> = SpellingTable()
  package var magnitudes: SpellingTable<Noun> = SpellingTable()
  /// Whether even one letter is a magnitude when it stands apart, as in "12 M".
  package var spacesMagnitudes: Bool = false
  package var writesPercentFirst: Bool = false
  package var units: SpellingTable<Noun> = SpellingTable()
  /// Units that, straight after a whole number, are more often something else.
  package var unclearUnits: [String] = []
  package var timeUnits: SpellingTable<Noun> = SpellingTable()
  /// Units of time that are written or said otherwise beside a word such as "ago".
  package var relativeTimeUnits: SpellingTable<Noun> = SpellingTable()
  package var abbreviations: SpellingTable<String> = SpellingTable()
  package var keys: SpellingTable<String> = SpellingTable()
  /// The names of keys, by their English names with hyphens for spaces.
  package var keyNames: [String: String] = [:]
  /// Abbreviations such as "v. Chr.", which are recognized only after a number.
  package var eras: SpellingTable<String> = SpellingTable()
  /// The everyday fractions, as in "1/2", for a language that has no rule for them. A feminine form follows a slash.
  package var fractions: [String: String] = [:]
  package var operators: SpellingTable<String> = SpellingTable()
  package var symbols: [String: Noun] = [:]
  /// Symbols that are not named between two words.
  package var silentBetweenWords: [String] = []
  package var punctuation: [String: Noun] = [:]
  package var emoji: [String: String] = [:]
  /// Names for characters that are spelt, or that no other table has.
  package var characters: [String: String] = [:]
  /// CLDR's names for symbols and emoji. Most text needs none.
  package var annotations: Lazy<[String: String]> = Lazy { [:] }
  /// The names of regions, by their codes. Only a flag needs them.
  package var regionNames: Lazy<[String: String]> = Lazy { [:] }
  /// Whether a symbol or an emoji that is not listed is called by its English name in Unicode.
  package var usesUnicodeNames: Bool = false

  /// Respellings of letters that the engine would take for words.
  package var letters: [String: String] = [:]
  /// Where a number that is written as one word is parted for the engine.
  package var compoundParts: [String] = []
  /// Corrections to the engine's pronunciation. They change the sound alone.
  package var lexicon: [Lexicon.Entry] = []

  package init() {}

  func name(ofMonthAlone month: Int) -> String? {
    let names = monthsAlone.isEmpty ? months : monthsAlone
    return names.indices.contains(month - 1) ? names[month - 1] : nil
  }

  func name(of symbol: Token) -> Noun? {
    symbols[symbol.text] ?? punctuation[symbol.text] ?? (symbol.isMinusSign ? nil : punctuation[String(symbol.symbol)])
  }

  /// The lowest level of punctuation that names a symbol. A language's file can list it in `symbols` or `punctuation`.
  func levelOfNaming(_ symbol: Token) -> Punctuation {
    guard symbols[symbol.text] == nil, !symbol.isMinusSign else { return .some }
    return max(symbol.symbol.levelOfNaming, name(of: symbol) == nil ? .some : .most)
  }
}
