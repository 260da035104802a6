import SpokenText
import Support

/// Reads one stretch of text in one language, from its first token to its last.
struct SpanReader {
  private let span: RichText.Span
  private let tokens: [Token]
  private let language: Language
  private let firstContext: Context

  /// `punctuation` is for a span that has no level of its own. `isMessage` lets its words bear on a number at any
  /// distance.
  init(_ span: RichText.Span, label: String?, isMessage: Bool, in language: Language, punctuation: Punctuation) {
    self.span = span
    self.language = language
    tokens = Tokenizer.tokens(in: span.text)
    firstContext = Context(
      language: language, label: Context.Label(label, declaring: span.sayAs?.cue, in: language),
      punctuation: span.punctuation ?? punctuation, message: Message(isMessage ? tokens : []))
  }

  func read(into words: inout SpokenWords, onMatch: ((Verbalizer.Match) -> Void)?) {
    switch span.sayAs {
    case .characters: add(spelt: language.grammar.spell(characters: tokens), to: &words, onMatch: onMatch)
    case .code, .telephone: add(spelt: language.grammar.spell(asCode: tokens), to: &words, onMatch: onMatch)
    case .cardinal: read(with: .cardinals, into: &words, onMatch: onMatch)
    case .ordinal: read(with: .ordinals, into: &words, onMatch: onMatch)
    case .identifier: read(with: .identifiers, into: &words, onMatch: onMatch)
    case .verbatim: read(with: .verbatim, into: &words, onMatch: onMatch)
    case .date, .time, .duration, nil: read(with: .standard, into: &words, onMatch: onMatch)
    }
  }

  private func add(spelt: String, to words: inout SpokenWords, onMatch: ((Verbalizer.Match) -> Void)?) {
    words.append(wordsOfValue: spelt, in: manner(isSpelt: true), gap: language.grammar.gap)
    onMatch?(Verbalizer.Match(whole: span.text, saidAs: spelt, by: "sayAs"))
  }

  private func read(
    with recognizers: RecognizerList, into words: inout SpokenWords, onMatch: ((Verbalizer.Match) -> Void)?
  ) {
    var context = firstContext
    var (start, firstUnread) = (0, 0)
    while start < tokens.count {
      var scanner = Scanner(tokens, at: start)
      guard let found = recognizers.firstValue(at: &scanner, in: context) else {
        start += 1
        continue
      }
      words.append(unread: tokens[firstUnread..<start], in: manner(isSpelt: false))
      words.append(wordsOfValue: found.words, in: manner(isSpelt: found.value.isSpelt), gap: language.grammar.gap)
      onMatch?(
        Verbalizer.Match(
          rule: found.name, range: offset(of: start)..<offset(of: scanner.index),
          written: tokens[start..<scanner.index].map(\.text).joined(), words: found.words, kind: found.value.kind))
      context = context.after(found.value, endingAt: scanner)
      (start, firstUnread) = (scanner.index, scanner.index)
    }
    words.append(unread: tokens[firstUnread...], in: manner(isSpelt: false))
  }

  private func manner(isSpelt: Bool) -> SpokenWords.Manner {
    SpokenWords.Manner(language: language.name, pitch: span.pitch, isSpelt: isSpelt)
  }

  private func offset(of token: Int) -> Int { token < tokens.count ? tokens[token].offset : span.text.utf8.count }
}

extension SayAs {
  /// For the kinds that the usual recognizers find, once they are told what to expect.
  fileprivate var cue: Cue? {
    switch self {
    case .date: .date
    case .time: .time
    case .duration: .duration
    case .characters, .code, .telephone, .cardinal, .ordinal, .identifier, .verbatim: nil
    }
  }
}
