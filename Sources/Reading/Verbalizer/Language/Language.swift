import SpokenText
import Support

/// A language in a region: what the recognizers look for in it, and the grammar that words what they find.
final class Language: Sendable {
  let tag: LanguageTag
  /// The tag as text.
  let name: String
  let vocabulary: Vocabulary
  let grammar: Grammar
  /// Built on first use, since text with only words needs no cues.
  private let cueTable: Lazy<CueTable>
  let lexicon: Lexicon
  let compounds: NumberCompounds
  let putsMonthFirst: Bool
  /// The units of time by their names in full, in lower case.
  let periods: SpellingTable<Noun>
  /// The words among `letters`, which are respelt in any value: Dutch "een" is also an article.
  private let respeltWords: [String]

  var cues: CueTable { cueTable.value }
  /// As in "2. März" and "24.12.25".
  var writesDatesWithDots: Bool { vocabulary.marksOrdinalsWithDot || decimalMark == "," }
  var decimalMark: Unicode.Scalar { grammar.decimalMark }

  init(tag: LanguageTag, vocabulary: Vocabulary) {
    self.tag = tag
    name = tag.text
    self.vocabulary = vocabulary
    grammar = Grammar(tag: tag, vocabulary: vocabulary)
    cueTable = Lazy { [cues = vocabulary.cues] in CueTable(cues) }
    lexicon = Lexicon(vocabulary.lexicon)
    compounds = NumberCompounds(parts: vocabulary.compoundParts, of: grammar.numbers)
    let timeUnits = vocabulary.timeUnits.entries.sorted { $0.key < $1.key }
    periods = SpellingTable(timeUnits.flatMap { [($1.many.lowercased(), $1), ($1.one.lowercased(), $1)] })
    respeltWords = vocabulary.letters.keys.filter { $0.count > 1 }
    // A language's file lists "none" for a tag without a region, and "all" for every tag.
    let regions = vocabulary.monthFirstRegions
    putsMonthFirst = regions.contains(tag.region ?? "none") || regions.contains("all")
  }

  /// An English ordinal's suffix is the end of its word, so "13st" is none.
  func suits(suffix: String, toOrdinal number: Number) -> Bool {
    !tag.isEnglish || grammar.numbers?.ordinal(digits: number.whole)?.hasSuffix(suffix) != false
  }

  func respellsPart(of words: String) -> Bool { respeltWords.contains(where: words.contains) }
}
