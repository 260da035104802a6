import Support

/// How to read a piece of text, where the author knows better than the rules.
package enum SayAs: String, Keyword {
  case characters, code, telephone, cardinal, ordinal, date, time, duration, identifier, key, verbatim
}

/// How many symbols are spoken by name.
package enum Punctuation: Int, NumberedKeyword, Comparable {
  case none, some, most, all

  package static let names: [String] = caseNames

  package static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}

/// A label, value, hint or announcement: plain text, with attributes for speech on parts of it.
///
/// Text may be private. Whatever is made from private text is private too, and the mark cannot be taken off. Code can
/// show it (`shown`, which redacts), compare it (`key`) and pass it on. Only `unwrapped` gives the words themselves.
package struct RichText: Equatable, Sendable, ExpressibleByStringLiteral {
  package struct Span: Equatable, Sendable {
    package var text: String
    package var sayAs: SayAs?
    package var language: String?
    package var prosody: Prosody
    package var punctuation: Punctuation?

    package init(
      _ text: String, sayAs: SayAs? = nil, language: String? = nil, pitch: Double? = nil,
      punctuation: Punctuation? = nil
    ) {
      self.text = text
      self.sayAs = sayAs
      self.language = language
      prosody = Prosody(pitch: pitch)
      self.punctuation = punctuation
    }

    package var isPlain: Bool { sayAs == nil && language == nil && prosody == Prosody() && punctuation == nil }
  }

  /// What stands for private text everywhere but in the listener's ear.
  package static let redaction: String = "[private]"

  private let text: String
  /// Empty for plain text, which is nearly all text.
  private let styledSpans: [Span]
  package private(set) var isPrivate: Bool = false

  package init(_ text: String) {
    self.text = text
    styledSpans = []
  }

  package init(stringLiteral text: String) { self.init(text) }

  package init(spans: [Span], isPrivate: Bool = false) {
    text = spans.map(\.text).joined()
    styledSpans = spans.allSatisfy(\.isPlain) ? [] : spans
    self.isPrivate = isPrivate
  }

  /// Text without the space around it, or `nil` if that leaves nothing.
  package init?(nonBlank text: String?) {
    guard let text = text?.trimmed, !text.isEmpty else { return nil }
    self.init(text)
  }

  /// The texts with a separator between them, as far as the limit on one text, or `nil` if there are none.
  package init?(joining texts: [RichText], separator: String = ", ") {
    guard !texts.isEmpty else { return nil }
    var spans: [Span] = []
    var size = 0
    for span in texts.lazy.map(\.spans).joined(separator: [Span(separator)]) {
      spans.append(span)
      size += span.text.utf8.count
      if size > Limits.textBytes { break }
    }
    if size > Limits.textBytes { spans = Self.clipping(spans) }
    self.init(spans: spans, isPrivate: texts.contains(where: \.isPrivate))
  }

  /// Text nodes as a page draws them: joined, with each run of white space as one space, and none at either end. It is
  /// `nil` if that leaves nothing.
  package init?(flowing pieces: [RichText]) {
    var spans: [Span] = []
    var (isAfterSpace, size) = (false, 0)
    for var span in pieces.lazy.flatMap(\.spans) where size <= Limits.textBytes {
      let (written, words) = (span.text.unicodeScalars, span.text.withSpacesCollapsed)
      isAfterSpace = isAfterSpace || written.first?.properties.isWhitespace == true
      guard !words.isEmpty else { continue }
      if isAfterSpace, !spans.isEmpty { spans[spans.count - 1].text += " " }
      span.text = words
      if let last = spans.last, (last.language, last.sayAs) == (span.language, span.sayAs) {
        spans[spans.count - 1].text += words
      } else {
        spans.append(span)
      }
      size += words.utf8.count + (isAfterSpace && size > 0 ? 1 : 0)
      isAfterSpace = written.last?.properties.isWhitespace == true
    }
    guard !spans.isEmpty else { return nil }
    if size > Limits.textBytes { spans = Self.clipping(spans) }
    // What was private when it was stored is read back as the redaction.
    self.init(spans: spans, isPrivate: pieces.contains { $0.isPrivate || $0.text == Self.redaction })
  }

  private var spans: [Span] { styledSpans.isEmpty ? [Span(text)] : styledSpans }

  /// Text that is over the limit loses its attributes too.
  private static func clipping(_ spans: [Span]) -> [Span] {
    [Span(spans.map(\.text).joined().clipped(toBytes: Limits.textBytes))]
  }
}

/// What may be known of a text even if it is private.
extension RichText: CustomStringConvertible, CustomReflectable {
  /// What may be shown, logged or stored.
  package var shown: String { isPrivate ? Self.redaction : text }

  package var description: String { shown }
  package var customMirror: Mirror { Mirror(self, children: ["shown": shown]) }

  package var isStyled: Bool { !styledSpans.isEmpty }
  package var characterCount: Int { text.count }
  /// Private text needs the right voice too.
  package var ideographicWriting: WritingSystem? { text.ideographicWriting }

  package var letterAndDigitCount: Int { text.unicodeScalars.count(where: \.isInWord) }

  package func contains(_ other: RichText) -> Bool { text.contains(other.text) }
  package func starts(with other: RichText) -> Bool { text.hasPrefix(other.text) }

  /// What a character does to the words and lines around it.
  package enum Spacing: Sendable { case none, punctuation, space, newline }

  package var spacing: [Spacing] {
    text.map { $0.isNewline ? .newline : $0.isWhitespace ? .space : $0.isPunctuation ? .punctuation : .none }
  }

  /// Whether the text starts with a mark that belongs to the word before it.
  package var startsWithClosingMark: Bool {
    text.first.map(".,;:!?)…。，、！？".contains) == true && text.dropFirst().first?.isNumber != true
  }

  /// Whether the text has the punctuation of prose: a mark that follows a word and ends a clause.
  package var hasClause: Bool {
    if text.contains(where: "。，！？：；".contains) { return true }
    return text.split(whereSeparator: \.isWhitespace).contains { word in
      let isQuote = { (mark: Character) in "'\"”’)".contains(mark) }
      // A footnote's number may follow the mark.
      let ending = word.prefix { $0 != "[" }.reversed().drop(while: isQuote)
      let marks = ending.prefix(while: ".,!?…".contains)
      guard (1...3).contains(marks.count), let last = ending.dropFirst(marks.count).first else { return false }
      return last.isLetter || isQuote(last) || (last.isNumber && marks.last != ".")
    }
  }

  package var isBlank: Bool { text.unicodeScalars.allSatisfy(\.properties.isWhitespace) }
  package var isAllDigits: Bool { text.allBytes(\.isDigit) }
  package var startsWithDigit: Bool { text.first?.isNumber == true }
  package var startsWithSign: Bool {
    text.first.map("+-−".contains) == true && text.dropFirst().first?.isNumber == true
  }
  package var endsWithDigit: Bool { text.last?.isNumber == true }

  /// Whether the text was cut at the limit on one text.
  package var isClipped: Bool { text.isClipped(toBytes: Limits.textBytes) }

  /// About how many bytes of memory the text takes.
  package var size: Int { text.utf8.count + styledSpans.count * MemoryLayout<Span>.size }

  /// Stands for a text where it is compared or looked up, and does not give it away.
  package struct Key: Hashable, Sendable, CustomReflectable {
    fileprivate let text: String

    package var customMirror: Mirror { Mirror(self, children: []) }
  }

  package var key: Key { Key(text: text) }
  /// Without what a caption has and a name may lack: spaces, the mark of a power, and a last colon or asterisk.
  package var bareKey: Key {
    Key(text: String(text.filter { !$0.isWhitespace && $0 != "^" }.reversed().drop(while: ":*".contains).reversed()))
  }
  package var caselessKey: Key { Key(text: text.lowercased()) }

  /// A key for each run of letters and digits. Ideographs have no spaces between their words, so each is a word.
  package var keysOfWords: [Key] {
    var (keys, word) = ([Key](), "")
    func endWord() {
      if !word.isEmpty { keys.append(Key(text: word)) }
      word = ""
    }
    for scalar in text.unicodeScalars {
      let standsAlone = !scalar.isASCII && scalar.isIdeograph
      if standsAlone || !scalar.isInWord { endWord() }
      if scalar.isInWord { word.unicodeScalars.append(scalar) }
      if standsAlone { endWord() }
    }
    endWord()
    return keys
  }
  package var keyOfJoinedWords: Key { Key(text: keysOfWords.map(\.text).joined()) }
}

/// Texts that are made from a text, and are private if it is.
extension RichText {
  package func madePrivate(if condition: Bool = true) -> RichText {
    var marked = self
    marked.isPrivate = isPrivate || condition
    return marked
  }

  /// Gives the attributes to each span that has none of its own.
  package func defaulting(sayAs: SayAs? = nil, language: String? = nil, pitch: Double? = nil) -> RichText {
    guard sayAs != nil || language != nil || pitch != nil else { return self }
    return changingUnwrappedSpans { span in
      span.sayAs = span.sayAs ?? sayAs
      span.language = span.language ?? language
      span.prosody.pitch = span.prosody.pitch ?? pitch
    }
  }

  package var words: [RichText] { text.split(whereSeparator: \.isWhitespace).map { piece(String($0)) } }
  package func uppercased() -> RichText { piece(text.uppercased()) }
  package func prefix(_ count: Int) -> RichText { piece(String(text.prefix(count))) }
  package var characters: [RichText] { text.map { piece(String($0)) } }

  /// The characters at these offsets, with their attributes. Offsets past the end are left out.
  package subscript(offsets: Range<Int>) -> RichText {
    var start = 0
    return changingUnwrappedSpans { span in
      let own = offsets.clamped(to: start..<start + span.text.count)
      let (skipped, next) = (own.lowerBound - start, start + span.text.count)
      (span.text, start) = (String(span.text.dropFirst(skipped).prefix(own.count)), next)
    }
  }

  /// Whether the text starts words of its own, and so cannot be the end of a word or a number that stands before it.
  package var startsPhrase: Bool {
    guard let first = text.first, first.isLetter else { return false }
    return first.isUppercase || text.contains(" ")
  }

  /// What follows `prefix` and any space after it, or `nil` if the text does not start so.
  package func dropping(prefix: RichText) -> RichText? {
    guard text.hasPrefix(prefix.text) else { return nil }
    var left = text.count - text.dropFirst(prefix.text.count).drop(while: \.isWhitespace).count
    return changingUnwrappedSpans { span in
      let count = min(left, span.text.count)
      span.text.removeFirst(count)
      left -= count
    }
  }

  /// What comes before a last word or words, in any case, or `nil` if the text does not end so.
  package func dropping(lastWords: String) -> RichText? {
    // Nearly every label ends otherwise, and its last byte mostly shows it.
    if let own = text.utf8.last, let wanted = lastWords.utf8.last, own.isASCII, wanted.isASCII {
      guard own.lowercased == wanted.lowercased else { return nil }
    }
    let ending = " " + lastWords.lowercased()
    guard !isStyled, text.suffix(ending.count).lowercased() == ending else { return nil }
    return piece(String(text.dropLast(ending.count)))
  }

  private func piece(_ text: String) -> RichText { RichText(text).madePrivate(if: isPrivate) }
}

extension RichText {
  /// The words themselves, private or not. They are for the listener's ear: a test lists the files that may ask.
  package var unwrapped: String { text }
  package var unwrappedSpans: [Span] { spans }

  /// The result is private if this text is.
  package func changingUnwrappedSpans(_ change: (inout Span) -> Void) -> RichText {
    var spans = spans
    for index in spans.indices { change(&spans[index]) }
    return RichText(spans: spans, isPrivate: isPrivate)
  }
}

extension Unicode.Scalar {
  /// A letter, a digit, or an accent that belongs to one.
  fileprivate var isInWord: Bool {
    guard !isASCII else { return UInt8(value).lowercased.isLowercase || UInt8(value).isDigit }
    return properties.isAlphabetic || properties.numericType != nil
      || properties.canonicalCombiningClass != .notReordered
  }
}
