import SpokenText
import Support
import Verbalizer

/// Puts parts into words in one language and style, and joins them once.
struct UtteranceBuilder {
  /// A stretch of an utterance in one language.
  private enum Piece {
    /// The screen reader's own words, which need no verbalizing.
    case words(String, language: String)
    case text(RichText, context: RichText?, language: String)

    var written: RichText {
      switch self {
      case .words(let words, _): RichText(words)
      case .text(let text, _, _): text
      }
    }

    var isSeparator: Bool {
      guard case .words(let words, _) = self else { return false }
      return !words.hasLetterOrDigit
    }
  }

  /// An utterance's pieces so far.
  private struct Draft {
    private static let usualCaptionSize = 96

    private(set) var pieces: [Piece] = []
    private(set) var caption = ""
    private(set) var size = 0
    private(set) var isPrivate = false

    init(forParts count: Int) {
      pieces.reserveCapacity(2 * count)
      caption.reserveCapacity(Self.usualCaptionSize)
    }

    mutating func add(_ piece: Piece) {
      let written = piece.written
      pieces.append(piece)
      caption += written.shown
      size += written.size
      isPrivate = isPrivate || written.isPrivate
    }
  }

  let verbalizer: SharedVerbalizer
  let vocabularies: Cache<ReaderVocabulary>
  let mask: Mask?
  let dialect: Dialect
  let language: String
  let isLanguageDeclared: Bool
  let terms: ReaderVocabulary.Table
  /// The label and the value of the element that is being described. A part with the same text gets that field.
  var label: RichText?
  let value: RichText?

  /// Parts with commas between them.
  func phrase(_ parts: [Part]) -> Utterance {
    let comma = template(for: .comma).template.text
    return join(parts) { _ in comma }
  }

  /// Parts that each end in one full stop, but for the last, which is left as it was written.
  func sentences(_ parts: [Part]) -> Utterance {
    let (stop, gap) = (template(for: .fullStop).template.text, template(for: .sentenceGap).template.text)
    return join(parts) { $0.endsSentence ? gap : stop + gap }
  }

  private func join(_ parts: [Part], separator: (_ after: String) -> String) -> Utterance {
    var draft = Draft(forParts: parts.count)
    var spans: [(field: Utterance.Field, bytes: Range<Int>)] = []
    var negations: [String] = []
    spans.reserveCapacity(parts.count)
    for part in parts {
      addNegations(in: part, to: &negations)
      if !draft.caption.isEmpty, !part.isAttached { draft.add(.words(separator(draft.caption), language: language)) }
      let start = draft.caption.utf8.count
      add(part, to: &draft)
      spans.append((field(of: part), start..<draft.caption.utf8.count))
    }
    // A user's pattern can be slow on the shortest text.
    let patternEffort = verbalizer.value.hasPatterns ? Utterance.slightEffort : 0
    let whole = draft.isPrivate ? RichText(joining: draft.pieces.map(\.written), separator: "") : nil
    return Utterance(
      text: draft.caption, written: whole ?? RichText(draft.caption), effort: draft.size + patternEffort, spans: spans,
      negations: negations, lazyWords: lazyWords(for: draft.pieces),
      discreetWords: draft.isPrivate ? lazyWords(for: hidingPrivateText(in: draft.pieces)) : nil)
  }

  private func addNegations(in part: Part, to negations: inout [String]) {
    switch part {
    case .term(let term): if term.isNegation { negations.append(words(for: term)) }
    case .unbroken(let inner), .framed(_, let inner): for part in inner { addNegations(in: part, to: &negations) }
    case .text, .counted, .attached, .several: break
    }
  }

  private func field(of part: Part) -> Utterance.Field {
    switch part {
    case .text(let text, _): text.key == label?.key ? .label : text.key == value?.key ? .value : .text
    case .counted(.characters, _, _), .counted(.oneCharacter, _, _), .term(.bullet): .value
    case .term(let term), .counted(let term, _, _), .framed(let term, _): term.field ?? .hint
    case .attached: .text
    case .several: .role
    case .unbroken(let inner): inner.first.map(field) ?? .text
    }
  }

  /// Drops the private pieces, and puts one notice where the first of them was.
  private func hidingPrivateText(in pieces: [Piece]) -> [Piece] {
    let (notice, language) = template(for: .hiddenText)
    var (kept, hasSaidSo) = ([Piece](), false)
    for piece in pieces {
      switch (piece.written.isPrivate, hasSaidSo) {
      case (false, _): kept.append(piece)
      case (true, false):
        kept.append(.words(notice.text, language: language))
        hasSaidSo = true
      case (true, true): if kept.last?.isSeparator == true { kept.removeLast() }
      }
    }
    return kept
  }

  private func lazyWords(for pieces: [Piece]) -> Lazy<SpokenWords> {
    Lazy { [verbalizer] in Self.words(for: pieces, by: verbalizer.value) }
  }

  private static func words(for pieces: [Piece], by verbalizer: Verbalizer) -> SpokenWords {
    var words = SpokenWords()
    for piece in pieces {
      switch piece {
      case .words(let text, let language): words.append(text, in: SpokenWords.Manner(language: language))
      case .text(let text, let context, let language):
        words.append(verbalizer.words(for: text, label: context, language: language))
      }
    }
    return words
  }

  private func add(_ parts: [Part], between separator: ReaderTerm, to draft: inout Draft) {
    for (index, part) in parts.enumerated() {
      if index > 0, !part.isAttached { draft.add(.words(words(for: separator), language: language)) }
      add(part, to: &draft)
    }
  }

  private func add(_ part: Part, to draft: inout Draft) {
    switch part {
    case .term(let term):
      let (template, language) = template(for: term)
      draft.add(.words(template.text, language: language))

    case .framed(let term, let inner):
      let (frame, language) = template(for: term)
      for piece in frame.pieces {
        switch piece {
        case .words(let words): draft.add(.words(words, language: language))
        case .gap: add(inner, between: .comma, to: &draft)
        }
      }

    case .attached(let text): add(.text(text, context: nil), to: &draft)
    case .several(let term):
      guard let plural = vocabularies[language].plural(of: term, in: dialect) else {
        return add(.term(term), to: &draft)
      }
      draft.add(.words(plural, language: language))
    case .unbroken(let inner):
      add(inner, between: .sentenceGap, to: &draft)

    case .counted(let term, let first, let total):
      // Even among borrowed words, numbers are in the listener's language.
      let (template, wordsLanguage) = template(for: term)
      let spans = template.pieces.map { piece in
        switch piece {
        case .words(let words): RichText.Span(words, language: wordsLanguage)
        case .gap(let name): RichText.Span(String(name == term.gaps.first ? first : total ?? first))
        }
      }
      let whole = RichText(spans: spans)
      let text = (wordsLanguage == language ? RichText(whole.shown) : whole).defaulting(sayAs: .cardinal)
      draft.add(.text(text, context: nil, language: language))

    case .text(var text, let context):
      // A hint or a container's name may be in another script than the label.
      let language = isLanguageDeclared ? language : verbalizer.value.language(of: text, otherwise: language)
      if let mask { text = mask.apply(to: text, label: context, language: language, verbalizer: verbalizer.value) }
      draft.add(.text(text, context: context, language: language))
    }
  }

  /// The words for a term, as they would be said.
  func words(for term: ReaderTerm) -> String { template(for: term).template.text }

  private func template(for term: ReaderTerm) -> (template: Template, language: String) {
    if let own = terms[term] { return (own, language) }
    let borrowed = vocabularies[LanguageTag.english][dialect][term]
    return (borrowed ?? Template(term.name), LanguageTag.english)
  }
}

extension String {
  fileprivate var endsSentence: Bool { last == "…" || unicodeScalars.last.flatMap(Pause.init) == .fullStop }
}
