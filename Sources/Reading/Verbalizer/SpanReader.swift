import SpokenText
import Support

/// Reads one stretch of text in one language, from its first token to its last.
struct SpanReader {
  /// What bears on a span from outside it.
  struct Setting {
    let languages: Cache<Language>
    /// For a span that has no level of its own.
    let punctuation: Punctuation
    let capitalMark: (kind: CapitalMark, word: String)?
    var label: String?
    /// Whether its words bear on a number at any distance.
    var isMessage: Bool
  }

  /// The engine's own sound for a capital.
  private static let click = "_#X1"

  private let span: RichText.Span
  private let language: Language
  private let setting: Setting
  private let onMatch: ((Verbalizer.Match) -> Void)?

  init(_ span: RichText.Span, in language: Language, _ setting: Setting, onMatch: ((Verbalizer.Match) -> Void)?) {
    (self.span, self.language, self.setting, self.onMatch) = (span, language, setting, onMatch)
  }

  func read(into words: inout SpokenWords) {
    switch span.sayAs {
    case .characters: readWhole(into: &words) { for character in span.text { spell(character, into: &$0) } }
    case .code, .telephone:
      let code = language.grammar.spell(asCode: Tokenizer.tokens(in: span.text))
      readWhole(into: &words) {
        $0.append(wordsOfValue: code, in: manner(isSpelt: true), space: language.grammar.space)
      }
    case .key: readWhole(into: &words, by: nameKey)
    case .cardinal: read(with: .cardinals, into: &words)
    case .ordinal: read(with: .ordinals, into: &words)
    case .identifier: read(with: .identifiers, into: &words)
    case .verbatim: read(with: .verbatim, into: &words)
    case .date, .time, .duration: read(with: .standard, into: &words)
    case nil: read(with: punctuation == .all ? .literal : nil, into: &words)
    }
  }

  private var punctuation: Punctuation { span.punctuation ?? setting.punctuation }
  private var english: Language { language.tag.isEnglish ? language : setting.languages[LanguageTag.english] }

  /// Without `declared` recognizers, each line gets those for prose or those for programs.
  private func read(with declared: RecognizerList?, into words: inout SpokenWords) {
    let tokens = Tokenizer.tokens(in: span.text)
    let offset = { (index: Int) in index < tokens.count ? tokens[index].offset : span.text.utf8.count }
    var context = Context(
      language: language, label: Context.Label(setting.label, declaring: span.sayAs?.cue, in: language),
      punctuation: punctuation, message: Message(setting.isMessage ? tokens : []))
    var recognizers = declared ?? .standard
    var (start, firstUnread) = (0, 0)
    func passUnread() {
      guard firstUnread < start else { return }
      words.append(unread: tokens[firstUnread..<start], in: manner(isSpelt: false))
      firstUnread = start
    }
    while start < tokens.count {
      var scanner = Scanner(tokens, at: start)
      if declared == nil, scanner.isAtStartOfLine {
        recognizers = scanner.isAtProgramLine(in: context) ? .program : .standard
      }
      if setting.capitalMark != nil, scanner.token.text.first?.isUppercase == true {
        passUnread()
        let mark = markCapital(in: &words)
        onMatch?(
          Verbalizer.Match(rule: "capital", range: offset(start)..<offset(start), written: "", words: mark, kind: nil))
      }
      guard let found = recognizers.firstValue(at: &scanner, in: context) else {
        start += 1
        continue
      }
      passUnread()
      var manner = manner(isSpelt: found.value.isSpelt || language.respellsPart(of: found.words))
      if language.grammar.lacksName(for: found.value) { manner.fallback = english.grammar.words(for: found.value) }
      if tokens[start].isDash, context.cues(before: Scanner(tokens, at: start))[.idiomWithMinus] {
        words.append(wordsOfValue: language.grammar.pause, in: manner, space: "")
      }
      // In 'root'@'host' the quotes would join the three into one word.
      let isBetweenQuotes = scanner.isAfter(.alphanumeric, "'", .symbol) && scanner.isAt("'")
      words.append(
        wordsOfValue: isBetweenQuotes ? " \(found.words) " : found.words, in: manner, space: language.grammar.space)
      // "20 5" must not sound as "25" does, nor "sda1 98" as "sda 198".
      if found.value.runsIntoNumber(at: scanner, in: context) {
        words.append(language.grammar.pause.trimmed, in: manner)
      }
      onMatch?(
        Verbalizer.Match(
          rule: found.name, range: offset(start)..<offset(scanner.index),
          written: tokens[start..<scanner.index].map(\.text).joined(), words: found.words, kind: found.value.kind))
      context.record(found.value, endingAt: scanner)
      (start, firstUnread) = (scanner.index, scanner.index)
    }
    passUnread()
  }

  private func readWhole(into words: inout SpokenWords, by say: (inout SpokenWords) -> Void) {
    say(&words)
    guard let onMatch else { return }
    var alone = SpokenWords()
    say(&alone)
    onMatch(Verbalizer.Match(whole: span.text, saidAs: alone.shown, by: "sayAs"))
  }

  /// By the language's name for it, or else the engine's, or else the English one.
  private func spell(_ character: Character, into words: inout SpokenWords) {
    if character.isUppercase { markCapital(in: &words) }
    var manner = manner(isSpelt: character.isLetter)
    var name = language.grammar.name(spelling: character)
    if name == nil {
      let englishName = english.grammar.name(ofAny: character)
      if character.isLegible {
        manner.fallback = englishName
      } else {
        (name, manner.language) = (englishName, english.name)
      }
    }
    words.append(wordsOfValue: name ?? String(character), in: manner, space: " ")
  }

  /// Keys are written by their English names.
  private func nameKey(into words: inout SpokenWords) {
    let own = language.vocabulary.keyNames[span.text.lowercased().replacing(" ", with: "-")]
    var manner = manner(isSpelt: false)
    if own == nil { manner.language = english.name }
    words.append(wordsOfValue: own ?? span.text, in: manner, space: " ")
  }

  /// Adds the word or the click for a capital, and gives that word.
  @discardableResult
  private func markCapital(in words: inout SpokenWords) -> String {
    guard let mark = setting.capitalMark else { return "" }
    var manner = manner(isSpelt: false)
    if mark.kind == .click { manner.phonemes = Self.click }
    words.append(wordsOfValue: mark.word, in: manner, space: " ")
    return mark.word
  }

  private func manner(isSpelt: Bool) -> SpokenWords.Manner {
    SpokenWords.Manner(language: language.name, prosody: span.prosody, isSpelt: isSpelt)
  }
}

extension Value {
  fileprivate func runsIntoNumber(at end: Scanner, in context: Context) -> Bool {
    // A price's currency is written first and said last.
    if end.isAfter(.digits), kind != .money, end.isBeforePrice(in: context) { return true }
    guard end.isAt(.space, .digits) else { return false }
    if case .programText = self { return end.isAfter(.digits) }
    if case .quantity(.score) = self { return true }
    return plainAmount != nil || kind == .code
  }
}

extension Scanner {
  fileprivate func isBeforePrice(in context: Context) -> Bool {
    isAt(.space, .symbol) && context.vocabulary.currencies[following.text] != nil
      && moved(by: 2).pastSpace.isAt(.digits)
  }
}

extension SayAs {
  /// For the kinds that the usual recognizers find, once they are told what to expect.
  fileprivate var cue: Cue? {
    switch self {
    case .date: .date
    case .time: .time
    case .duration: .duration
    case .characters, .code, .telephone, .cardinal, .ordinal, .identifier, .key, .verbatim: nil
    }
  }
}
