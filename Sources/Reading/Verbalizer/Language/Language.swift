import SpokenText

/// A language in a region: what the recognizers look for in it, and the grammar that words what they find.
final class Language: Sendable {
  let tag: LanguageTag
  /// The tag as text.
  let name: String
  let vocabulary: Vocabulary
  let grammar: Grammar
  let cues: CueTable
  let lexicon: Lexicon
  let decimalMark: Unicode.Scalar
  let putsMonthFirst: Bool

  init(tag: LanguageTag, vocabulary: Vocabulary) {
    self.tag = tag
    name = tag.text
    self.vocabulary = vocabulary
    grammar = Grammar(tag: tag, vocabulary: vocabulary)
    cues = CueTable(vocabulary.cues)
    lexicon = Lexicon(vocabulary.lexicon)
    decimalMark = vocabulary.decimalPointRegions.contains(tag.region ?? "") ? "." : vocabulary.decimalMark
    putsMonthFirst = [tag.region ?? "none", "all"].contains(where: vocabulary.monthFirstRegions.contains)
  }
}
