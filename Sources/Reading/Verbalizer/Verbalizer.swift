import SpokenText
import Support

/// Puts text into the words that a careful person would say.
///
/// The `Tokenizer` splits it, each `Recognizer` finds one kind of `Value` among the tokens, and the language's
/// `Grammar` words that value. Whatever no recognizer takes stays as it was written.
package struct Verbalizer: Sendable {
  /// A piece of the text, and what was made of it.
  package struct Match: Sendable {
    /// The name of the recognizer, or else "sayAs" or "lexicon".
    package let rule: String
    /// In the text's UTF-8.
    package fileprivate(set) var range: Range<Int>
    package let written: String
    package let words: String
    package let kind: ValueKind?
  }

  private(set) var languages: Cache<Language>
  let kanjiWarning: KanjiWarning
  private let lexicons: [String: Lexicon]
  /// For text that has no level of its own.
  package var punctuation: Punctuation
  /// What goes before a capital that starts a word, or is spelt. A click is shown as the word too.
  package var capitalMark: (kind: CapitalMark, word: String)?
  /// Whether any lexicon, the user's or a language's, has a pattern.
  package let hasPatterns: Bool
  /// For text that declares none.
  package var defaultLanguage: String

  /// `lexicons` are the user's, by language tag. `vocabulary` is asked for a language when that is first needed.
  package init(
    defaultLanguage: String, punctuation: Punctuation, lexicons: [String: Lexicon], hasPatterns: Bool,
    warn: @escaping @Sendable (Diagnostic) -> Void, vocabulary: @escaping @Sendable (LanguageTag) -> Vocabulary
  ) {
    languages = Cache { Language(tag: LanguageTag($0), vocabulary: vocabulary(LanguageTag($0))) }
    kanjiWarning = KanjiWarning(to: warn)
    self.defaultLanguage = defaultLanguage
    self.punctuation = punctuation
    self.lexicons = lexicons
    self.hasPatterns = hasPatterns
  }

  /// The same verbalizer, which loads each language anew.
  package var withOwnLanguages: Verbalizer {
    var verbalizer = self
    verbalizer.languages = languages.emptyCopy
    return verbalizer
  }

  /// The language of a text that declares none: the default, unless its script says otherwise.
  package func language(of text: RichText?, otherwise assumed: String? = nil) -> String {
    language(writtenIn: text?.ideographicWriting, otherwise: assumed)
  }

  /// A value without letters goes by its label.
  package func language(of text: RichText, labelled label: RichText?) -> String {
    language(writtenIn: text.ideographicWriting ?? label?.ideographicWriting)
  }

  package func language(writtenIn writing: WritingSystem?, otherwise assumed: String? = nil) -> String {
    let assumed = assumed ?? defaultLanguage
    guard let writing else { return assumed }
    let suitsAssumed = writing == .han && writing.isReadable(in: LanguageTag(assumed))
    return suitsAssumed ? assumed : writing.usualLanguage
  }

  /// `label` is context, and is not itself read.
  package func words(for text: RichText, label: RichText? = nil, language: String) -> SpokenWords {
    guard text.isPrivate else { return lazyWords(for: text, label: label?.unwrapped, language: language) }
    var words = SpokenWords()
    words.append(
      deferred: Lazy { lazyWords(for: text, label: label?.unwrapped, language: language) },
      in: SpokenWords.Manner(language: language), isPrivate: true)
    return words
  }

  /// A paragraph starts as soon as a label does, because only its opening is put into words at once.
  private func lazyWords(for text: RichText, label: String?, language: String) -> SpokenWords {
    let whole = text.unwrapped
    guard !text.isStyled, lexicons.isEmpty, let cut = SafeCut.place(in: whole) else {
      return wholeWords(for: text, label: label, language: language)
    }
    let (opening, rest) = (String(whole[..<cut]), RichText(String(whole[cut...])))
    var words = wholeWords(for: RichText(opening), isPart: true, label: label, language: language)
    let manner = SpokenWords.Manner(language: languages[language].name)
    words.append(opening.last == " " ? " " : "", in: manner)
    words.append(deferred: Lazy { wholeWords(for: rest, isPart: true, label: label, language: language) }, in: manner)
    return words
  }

  private func wholeWords(for text: RichText, isPart: Bool = false, label: String?, language: String) -> SpokenWords {
    var words = SpokenWords()
    read(text, isPart: isPart, label: label, language: language, into: &words, onMatch: nil)
    return words
  }

  /// Which recognizer takes which piece of the text. A match quotes that piece, so private text has none.
  package func matches(in text: RichText, label: RichText? = nil, language: String) -> [Match] {
    guard !text.isPrivate else { return [] }
    var words = SpokenWords()
    var matches: [Match] = []
    read(text, label: label?.unwrapped, language: language, into: &words) { matches.append($0) }
    return matches
  }

  /// The text with each thing of these kinds replaced by what `placeholder` gives for it.
  package func replacing(
    in text: String, label: RichText?, language: String, placeholder: (ValueKind) -> String?
  ) -> String {
    var matches: [Match] = []
    var words = SpokenWords()
    let setting = self.setting(label: label?.unwrapped, isMessage: SafeCut.neverCuts(text))
    SpanReader(RichText.Span(text), in: languages[language], setting) { matches.append($0) }.read(into: &words)
    var bytes = Array(text.utf8)
    for match in matches.reversed() {
      if let replacement = match.kind.flatMap(placeholder) {
        bytes.replaceSubrange(match.range, with: replacement.utf8)
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private func read(
    _ text: RichText, isPart: Bool = false, label: String?, language: String, into words: inout SpokenWords,
    onMatch report: ((Match) -> Void)?
  ) {
    let isMessage = !isPart && SafeCut.neverCuts(text.unwrapped)
    var reader = PieceReader(setting(label: label, isMessage: isMessage), onMatch: report)
    let isOnlySymbols = !text.unwrapped.hasLetterOrDigit && !text.unwrapped.hasDrawnLine
    for var piece in text.unwrappedSpans {
      let language = languages[piece.language ?? language]
      // Text that is nothing but symbols would otherwise be silence.
      if isOnlySymbols { piece.punctuation = piece.punctuation ?? .all }
      guard let lexicon = userLexicon(for: language) else {
        reader.read(piece, saidAs: nil, in: language, into: &words)
        continue
      }
      for (written, pronunciation) in lexicon.split(piece.text) {
        piece.text = written
        reader.read(piece, saidAs: pronunciation, in: language, into: &words)
      }
    }
    words.trim()
  }

  private func setting(label: String?, isMessage: Bool) -> SpanReader.Setting {
    SpanReader.Setting(
      languages: languages, punctuation: punctuation, capitalMark: capitalMark, label: label, isMessage: isMessage)
  }

  private func userLexicon(for language: Language) -> Lexicon? {
    guard !lexicons.isEmpty else { return nil }
    return lexicons[language.name] ?? lexicons[language.tag.base]
  }
}

extension Verbalizer.Match {
  /// Whether the match is a code that only its label or the words nearby show to be one.
  package var isNamedCode: Bool { rule == NamedCodeRecognizer().name || rule == MessageCodeRecognizer().name }

  /// From its place in a piece of the text to that in the whole.
  func moved(by offset: Int) -> Self {
    var match = self
    match.range = range.lowerBound + offset..<range.upperBound + offset
    return match
  }

  /// For text that is taken whole, on its author's word or the user's.
  init(whole written: String, saidAs words: String, by rule: String) {
    self.init(rule: rule, range: 0..<written.utf8.count, written: written, words: words, kind: nil)
  }
}

extension String {
  /// Whether the text has box-drawing characters, as a table's border does.
  fileprivate var hasDrawnLine: Bool { unicodeScalars.count(where: \.isBoxDrawing) > 1 }
}
