import SpokenText
import Support

/// Reads the pieces of one text in order: its spans, as a lexicon has cut them.
struct PieceReader {
  private let hasLabel: Bool
  /// The label, or without one the last piece that had any words.
  private var context: String?
  private let isMessage: Bool
  private let punctuation: Punctuation
  private let report: ((Verbalizer.Match) -> Void)?
  /// In the text's UTF-8.
  private var offset = 0

  init(label: String?, isMessage: Bool, punctuation: Punctuation, onMatch: ((Verbalizer.Match) -> Void)?) {
    hasLabel = label != nil
    context = label
    self.isMessage = isMessage
    self.punctuation = punctuation
    report = onMatch
  }

  mutating func read(
    _ piece: RichText.Span, saidAs pronunciation: Lexicon.Pronunciation?, in language: Language,
    into words: inout SpokenWords
  ) {
    let onMatch = report.map { [offset] report in { (match: Verbalizer.Match) in report(match.moved(by: offset)) } }
    switch pronunciation {
    case nil:
      SpanReader(piece, label: context, isMessage: isMessage, in: language, punctuation: punctuation)
        .read(into: &words, onMatch: onMatch)
    case .respelling(let respelling):
      let span = RichText.Span(respelling, pitch: piece.pitch)
      SpanReader(span, label: nil, isMessage: false, in: language, punctuation: punctuation)
        .read(into: &words, onMatch: nil)
      onMatch?(Verbalizer.Match(whole: piece.text, saidAs: respelling, by: "lexicon"))
    case .phonemes(let phonemes):
      words.append(piece.text, in: SpokenWords.Manner(language: language.name, pitch: piece.pitch, phonemes: phonemes))
      onMatch?(Verbalizer.Match(whole: piece.text, saidAs: "[[\(phonemes)]]", by: "lexicon"))
    }
    offset += piece.text.utf8.count
    if !hasLabel, piece.text.hasLetterOrDigit { context = piece.text }
  }
}
