import SpokenText
import Support

/// Puts text into the words that a careful person would say.
package struct Verbalizer: Sendable {
  /// A piece of the text, and what a rule made of it.
  package struct Match: Sendable {
    package let rule: String
    /// In UTF-8, within the span that it was found in.
    package let range: Range<Int>
    package let written: String
    package let reading: Reading
  }

  let languages: Cache<Language>
  private let lexicons: [String: Lexicon]
  private let punctuation: Punctuation
  /// Whether any lexicon, the user's or a language's, has a pattern.
  package let hasPatterns: Bool
  /// For text that declares none.
  package var defaultLanguage: String

  /// `lexicons` are the user's, by language tag. `vocabulary` is asked for a base language, such as "de", when that is
  /// first needed.
  package init(
    defaultLanguage: String, punctuation: Punctuation, lexicons: [String: Lexicon], hasPatterns: Bool,
    vocabulary: @escaping @Sendable (String) -> Vocabulary
  ) {
    languages = Cache { Language(tag: LanguageTag($0), vocabulary: vocabulary(LanguageTag($0).base)) }
    self.defaultLanguage = defaultLanguage
    self.punctuation = punctuation
    self.lexicons = lexicons
    self.hasPatterns = hasPatterns
  }

  /// The language of texts that declare none: the default, unless their script says otherwise.
  package func language(of texts: RichText?..., otherwise assumed: String? = nil) -> String {
    let assumed = assumed ?? defaultLanguage
    guard let writing = texts.lazy.compactMap({ $0?.unwrapped.ideographicWriting }).first else { return assumed }
    let suitsAssumed = writing == .han && writing.isReadable(in: LanguageTag(assumed))
    return suitsAssumed ? assumed : writing.usualLanguage
  }

  /// `label` is context, and is not itself read.
  package func words(for text: RichText, label: RichText? = nil, language: String) -> SpokenWords {
    guard text.isPrivate else { return openWords(for: text, label: label?.unwrapped, language: language) }
    var words = SpokenWords()
    words.append(
      Lazy { openWords(for: text, label: label?.unwrapped, language: language) },
      in: SpokenWords.Manner(language: language),
      isPrivate: true)
    return words
  }

  /// A paragraph starts as soon as a label does, because only its opening is put into words at once.
  private func openWords(for text: RichText, label: String?, language: String) -> SpokenWords {
    let whole = text.unwrapped
    guard !text.isStyled, lexicons.isEmpty, let cut = whole.safeCut else {
      return wholeWords(for: text, label: label, language: language)
    }
    let (opening, rest) = (String(whole[..<cut]), RichText(String(whole[cut...])))
    var words = wholeWords(for: RichText(opening), label: label, language: language)
    let manner = SpokenWords.Manner(language: languages[language].tag.text)
    words.append(opening.last == " " ? " " : "", in: manner)
    words.append(Lazy { wholeWords(for: rest, label: label, language: language) }, in: manner)
    return words
  }

  private func wholeWords(for text: RichText, label: String?, language: String) -> SpokenWords {
    var words = SpokenWords()
    read(text, label: label, language: language, into: &words, onMatch: nil)
    return words
  }

  /// Which rule takes which piece of the text. A match quotes that piece, so private text has none.
  package func matches(in text: RichText, label: RichText? = nil, language: String) -> [Match] {
    guard !text.isPrivate else { return [] }
    var words = SpokenWords()
    var matches: [Match] = []
    read(text, label: label?.unwrapped, language: language, into: &words) { matches.append($0) }
    return matches
  }

  /// The text with each thing of these kinds replaced by what `placeholder` gives for it.
  package func replacing(
    in text: String, label: RichText?, language: String, placeholder: (Reading.Kind) -> String?
  ) -> String {
    var matches: [Match] = []
    var words = SpokenWords()
    read(RichText.Span(text), label: label?.unwrapped, in: languages[language], into: &words) { matches.append($0) }
    var bytes = Array(text.utf8)
    for match in matches.reversed() {
      if let replacement = placeholder(match.reading.kind) {
        bytes.replaceSubrange(match.range, with: replacement.utf8)
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private func read(
    _ text: RichText, label: String?, language: String, into words: inout SpokenWords, onMatch: ((Match) -> Void)?
  ) {
    var context = label
    let isOnlySymbols = !text.unwrapped.unicodeScalars.contains(where: \.isLetterOrDigit)
    for var span in text.unwrappedSpans {
      let language = languages[span.language ?? language]
      // Text that is nothing but symbols would otherwise be silence.
      if isOnlySymbols { span.punctuation = span.punctuation ?? .all }
      for (piece, entry) in userLexicon(for: language)?.split(span.text) ?? [(span.text, nil)] {
        span.text = piece
        switch entry {
        case nil:
          read(span, label: context, in: language, into: &words, onMatch: onMatch)
        case .respelling(let respelling):
          read(RichText.Span(respelling, pitch: span.pitch), label: nil, in: language, into: &words, onMatch: nil)
          report(piece, as: respelling, by: "lexicon", to: onMatch)
        case .phonemes(let phonemes):
          words.append(
            piece, in: SpokenWords.Manner(language: language.tag.text, pitch: span.pitch, phonemes: phonemes))
          report(piece, as: "[[\(phonemes)]]", by: "lexicon", to: onMatch)
        }
        if label == nil, piece.unicodeScalars.contains(where: \.isLetterOrDigit) { context = piece }
      }
    }
    words.trim()
  }

  private func userLexicon(for language: Language) -> Lexicon? {
    guard !lexicons.isEmpty else { return nil }
    return lexicons[language.tag.text] ?? lexicons[language.tag.base]
  }

  private func read(
    _ span: RichText.Span, label: String?, in language: Language, into words: inout SpokenWords,
    onMatch: ((Match) -> Void)?
  ) {
    let tokens = Tokenizer.tokens(in: span.text)
    let context = Context(language: language, label: label, punctuation: span.punctuation ?? punctuation)
    var manner = SpokenWords.Manner(language: language.tag.text, pitch: span.pitch)
    var rules = RuleSet.standard
    switch span.sayAs {
    case nil: break
    case .characters, .code, .telephone:
      let spelt = span.sayAs == .characters ? language.spell(characters: tokens) : language.spell(asCode: tokens)
      manner.isSpelt = true
      words.append(spelt, in: manner, gap: language.gap)
      return report(span.text, as: spelt, by: "sayAs", to: onMatch)
    case .cardinal: rules = .cardinals
    case .ordinal: rules = .ordinals
    case .identifier: rules = .identifiers
    case .verbatim: rules = .none
    case .date: context.label = [.date]
    case .time: context.label = [.time]
    case .duration: context.label = [.duration]
    }

    var (index, unread) = (0, 0)
    while index < tokens.count {
      var scanner = Scanner(tokens, at: index)
      guard let (rule, reading) = rules.firstMatch(&scanner, in: context) else {
        index += 1
        continue
      }
      words.append(tokens[unread..<index], in: manner)
      manner.isSpelt = reading.isSpelt
      words.append(reading.words, in: manner, gap: language.gap)
      manner.isSpelt = false
      if let onMatch {
        let range = tokens[index].offset..<(tokens.dropFirst(scanner.index).first?.offset ?? span.text.utf8.count)
        let written = tokens[index..<scanner.index].map(\.text).joined()
        onMatch(Match(rule: rule, range: range, written: written, reading: reading))
      }
      (index, unread) = (scanner.index, scanner.index)
      context.previous = (reading.kind, index)
    }
    words.append(tokens[unread...], in: manner)
  }

  private func report(_ written: String, as words: String, by rule: String, to onMatch: ((Match) -> Void)?) {
    guard let onMatch, let reading = Reading(words) else { return }
    onMatch(Match(rule: rule, range: 0..<written.utf8.count, written: written, reading: reading))
  }
}
