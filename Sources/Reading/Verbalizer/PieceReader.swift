import SpokenText
import Support

/// Reads the pieces of one text in order: its spans, as a lexicon has cut them.
struct PieceReader {
  private let hasLabel: Bool
  /// Its label is the text's, or without one the last piece that had any words.
  private var setting: SpanReader.Setting
  private let report: ((Verbalizer.Match) -> Void)?
  /// In the text's UTF-8.
  private var offset = 0

  init(_ setting: SpanReader.Setting, onMatch: ((Verbalizer.Match) -> Void)?) {
    hasLabel = setting.label != nil
    self.setting = setting
    report = onMatch
  }

  mutating func read(
    _ piece: RichText.Span, saidAs pronunciation: Lexicon.Pronunciation?, in language: Language,
    into words: inout SpokenWords
  ) {
    let onMatch = report.map { [offset] report in { (match: Verbalizer.Match) in report(match.moved(by: offset)) } }
    switch pronunciation {
    case nil:
      SpanReader(piece, in: language, setting, onMatch: onMatch).read(into: &words)
    case .respelling(let respelling):
      var (span, bare) = (RichText.Span(respelling), setting)
      (span.prosody, bare.label, bare.isMessage) = (piece.prosody, nil, false)
      SpanReader(span, in: language, bare, onMatch: nil).read(into: &words)
      onMatch?(Verbalizer.Match(whole: piece.text, saidAs: respelling, by: "lexicon"))
    case .phonemes(let phonemes):
      words.append(
        piece.text, in: SpokenWords.Manner(language: language.name, prosody: piece.prosody, phonemes: phonemes))
      onMatch?(Verbalizer.Match(whole: piece.text, saidAs: "[[\(phonemes)]]", by: "lexicon"))
    }
    offset += piece.text.utf8.count
    if !hasLabel, piece.text.hasLetterOrDigit { setting.label = piece.text }
  }
}
