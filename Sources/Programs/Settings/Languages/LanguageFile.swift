import Audit
import Documents
import Phrasing
import Support
import Verbalizer
import Wire

/// What a file in Config/languages holds.
package struct LanguageFile: Sendable {
  private enum Key: String, Keyword {
    case version, words, talkback, aria, nvda, jaws, audit, terms, cues, lexicon
    case voiceoverMac = "voiceover-mac"
    case voiceoverWeb = "voiceover-web"
    case talkbackWeb = "talkback-web"
    case numberWords, decimalMark, decimalPointRegions, groupsWithSpaces, separatesWords, beforeNoun
    case beforeFeminineNoun, contractions, codeDigits, ordinalSuffixes
    case monthFirstRegions, months, weekdays, days, afterArticle, ordinalDays, threePartsAsClock, hourMark
    case currencies, magnitudes, units, timeUnits, abbreviations, keys, operators, symbols, punctuation, emoji
    case unicodeNames, letters, sharesAsFractions, mobilePrefixes, bareYears, scoresLikeTimes, fullClock, unclearUnits
  }

  package private(set) var vocabulary: Vocabulary = Vocabulary()
  package private(set) var words: [ReaderTerm: String] = [:]
  private(set) var auditWords = AuditWords()
  private var dialects: [Dialect: [ReaderTerm: String]] = [:]

  var readerVocabulary: ReaderVocabulary { ReaderVocabulary(common: words, dialects: dialects) }

  init() {}

  package init(builtIn language: String) throws {
    for path in ["und", language].map({ "Config/languages/\($0).yaml" }) {
      try reading(path) { try apply(try BuiltIn.document(path), from: Pattern.Source(path)) }
    }
  }

  mutating func apply(_ json: JSON, from source: Pattern.Source) throws {
    let fields = try Fields<Key>(strictly: json, of: "the language")
    if let separatesWords = try fields.bool(.separatesWords) { assumeHabits(ofUnspacedLanguage: !separatesWords) }
    // What a file says of the web in particular outranks what it says of a reader anywhere.
    let isForWeb = { (key: Key) in key == .voiceoverWeb || key == .talkbackWeb }
    for key in fields.keys.filter({ !isForWeb($0) }) + fields.keys.filter(isForWeb) {
      if let value = fields[key] { try apply(value, to: key, from: source) }
    }
  }

  private mutating func apply(_ json: JSON, to key: Key, from source: Pattern.Source) throws {
    let name = key.name
    switch key {
    case .version: try json.requireFormatVersion()
    case .words: addCommon(try json.asWords(name))
    case .talkback: add(try json.asWords(name), to: .talkback, .talkbackWeb)
    case .aria: add(try json.asWords(name), to: .aria)
    case .nvda: add(try json.asWords(name), to: .nvda)
    case .jaws: add(try json.asWords(name), to: .jaws)
    case .voiceoverMac: add(try json.asWords(name), to: .voiceoverMac)
    case .voiceoverWeb: add(try json.asWords(name), to: .voiceoverWeb)
    case .talkbackWeb: add(try json.asWords(name), to: .talkbackWeb)
    case .audit: auditWords.merge(try AuditWords(json: json))
    case .terms: for (term, template) in try json.asTerms(name) { vocabulary.terms[term] = template }
    case .cues:
      let fields = try Fields<Cue>(strictly: json, of: name)
      for cue in fields.keys { vocabulary.cues[cue, default: []] += try fields.strings(cue) }
    case .lexicon:
      vocabulary.lexicon = try json.asList.map { try Lexicon.Entry(json: $0, from: source) } + vocabulary.lexicon
    case .numberWords: vocabulary.hasNumberWords = try json.asBool(name)
    case .decimalMark: vocabulary.decimalMark = try json.asDecimalMark(name)
    case .decimalPointRegions: vocabulary.decimalPointRegions = try json.asStrings(name)
    case .groupsWithSpaces: vocabulary.groupsWithSpaces = try json.asBool(name)
    case .separatesWords: vocabulary.separatesWords = try json.asBool(name)
    case .beforeNoun: vocabulary.beforeNoun = try json.pairs(name)
    case .beforeFeminineNoun: vocabulary.beforeFeminineNoun = try json.pairs(name)
    case .contractions: vocabulary.contractions = try json.pairs(name)
    case .codeDigits: try json.add(to: &vocabulary.codeDigits, name, keyedByNumbersIn: 0...9)
    case .ordinalSuffixes: vocabulary.ordinalSuffixes = try json.asStrings(name)
    case .monthFirstRegions: vocabulary.monthFirstRegions = try json.asStrings(name)
    case .months: try readMonths(json)
    case .weekdays:
      for spellings in try json.asStrings(name).map(\.spellings) {
        for spelling in spellings { vocabulary.weekdays[spelling.lowercased()] = spellings.first }
      }
    case .days: try json.add(to: &vocabulary.days, name, keyedByNumbersIn: Vocabulary.dayRange)
    case .afterArticle: vocabulary.afterArticle = try json.pairs(name)
    case .ordinalDays: vocabulary.ordinalDays = try json.asBool(name)
    case .threePartsAsClock: vocabulary.readsThreePartsAsClock = try json.asBool(name)
    case .hourMark: vocabulary.hourMark = try json.asString(name)
    case .currencies:
      try json.add(to: &vocabulary.currencies, name) { entry in
        let nouns = try entry.asList.map { try $0.asNoun(name) }
        guard let major = nouns.first, nouns.count <= 2 else {
          throw entry.mismatch(name, expected: "[dollar/dollars, cent/cents]")
        }
        return Currency(major: major, minor: nouns.dropFirst().first)
      }
    case .magnitudes: try json.add(to: &vocabulary.magnitudes, name)
    case .units: try json.add(to: &vocabulary.units, name)
    case .timeUnits: try json.add(to: &vocabulary.timeUnits, name)
    case .abbreviations: try json.add(to: &vocabulary.abbreviations, name)
    case .keys: try json.add(to: &vocabulary.keys, name)
    case .operators: try json.add(to: &vocabulary.operators, name)
    case .symbols: try json.add(to: &vocabulary.symbols, name)
    case .punctuation: try json.add(to: &vocabulary.punctuation, name)
    case .emoji: try json.add(to: &vocabulary.emoji, name)
    case .unicodeNames: vocabulary.usesUnicodeNames = try json.asBool(name)
    case .sharesAsFractions: vocabulary.saysSharesAsFractions = try json.asBool(name)
    case .mobilePrefixes: vocabulary.mobilePrefixes = try json.asStrings(name)
    case .bareYears: vocabulary.readsBareYears = try json.asBool(name)
    case .scoresLikeTimes: vocabulary.writesScoresLikeTimes = try json.asBool(name)
    case .fullClock: vocabulary.saysFullClock = try json.asBool(name)
    case .unclearUnits: vocabulary.unclearUnits = try json.asStrings(name)
    case .letters: try json.add(to: &vocabulary.letters, name)
    }
  }

  /// They are VoiceOver's, so a user's take the place of the built-in ones for the web as well.
  private mutating func addCommon(_ common: [ReaderTerm: String]) {
    words.merge(common) { $1 }
    dialects[.voiceoverWeb] = dialects[.voiceoverWeb]?.filter { common[$0.key] == nil }
  }

  private mutating func add(_ own: [ReaderTerm: String], to owners: Dialect...) {
    for dialect in owners { dialects[dialect, default: [:]].merge(own) { $1 } }
  }

  /// A file of format version 1 may say `separatesWords: false` and nothing of these, and expect them all.
  private mutating func assumeHabits(ofUnspacedLanguage isUnspaced: Bool) {
    vocabulary.saysSharesAsFractions = isUnspaced
    vocabulary.writesScoresLikeTimes = isUnspaced
    vocabulary.saysFullClock = isUnspaced
  }

  /// Each is its name, and then its abbreviations.
  private mutating func readMonths(_ json: JSON) throws {
    let months = try json.asStrings("months").map(\.spellings)
    vocabulary.months = months.compactMap(\.first)
    guard months.count == Vocabulary.monthRange.count, vocabulary.months.count == months.count else {
      throw json.mismatch("months", expected: "twelve names")
    }
    for (index, spellings) in months.enumerated() {
      for spelling in spellings { vocabulary.monthNumbers[spelling.lowercased()] = index + 1 }
    }
  }
}
