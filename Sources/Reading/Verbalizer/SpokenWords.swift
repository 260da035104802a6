import SpokenText
import Support

/// What is to be said: readable text, in runs that each have one manner. The words for private text stay private.
package struct SpokenWords: Sendable {
  package struct Manner: Equatable, Sendable {
    package var language: String
    var prosody = Prosody()
    /// What the engine says in place of the text.
    var phonemes: String?
    /// For a character that the language has no name for: the English one, in case the engine has none either.
    var fallback: String?
    var isSpelt = false
    /// For a value's words after a full stop. They are in lower case, and the engine would not pause before them.
    var startsSentence = false

    package init(language: String) { self.language = language }

    init(language: String, prosody: Prosody, phonemes: String? = nil, isSpelt: Bool = false) {
      self.language = language
      self.prosody = prosody
      self.phonemes = phonemes
      self.isSpelt = isSpelt
    }

    /// Phonemes and a fallback each stand for their own text alone.
    @inline(__always)
    fileprivate func runsOn(into next: Manner) -> Bool {
      isSpelt == next.isSpelt && !next.startsSentence && prosody == next.prosody && language == next.language
        && phonemes == nil && fallback == nil && next.phonemes == nil && next.fallback == nil
    }
  }

  struct Run {
    var text: String
    let manner: Manner
    /// Words in place of any text of its own, which are worked out when they are first needed.
    var deferred: Lazy<SpokenWords>?
    var isPrivate = false
  }

  private(set) var runs: [Run] = []
  /// For each mark, how many letters and digits come before it.
  package var marks: [Int] = []
  /// What a value's words need between themselves and a word that follows directly.
  private var pendingSpace = ""

  package init() {}

  /// What may be shown, logged or stored.
  package var shown: String { text { $0.isPrivate ? RichText.redaction : $0.deferred?.value.shown } }

  /// The words themselves, private or not.
  package var unwrapped: String { text { $0.deferred?.value.unwrapped } }

  /// These words with the private ones redacted, for sound that others may hear.
  package var redacted: SpokenWords {
    var words = SpokenWords()
    for run in runs {
      if run.isPrivate { words.append(RichText.redaction, in: run.manner) } else { words.runs.append(run) }
    }
    return words
  }

  private func text(replacing replacement: (Run) -> String?) -> String {
    runs.count == 1 ? replacement(runs[0]) ?? runs[0].text : runs.map { replacement($0) ?? $0.text }.joined()
  }

  /// Adds words that need no verbalizing.
  package mutating func append(_ text: String, in manner: Manner) {
    pendingSpace = ""
    let last = runs.count - 1
    if last >= 0, runs[last].deferred == nil, runs[last].manner.runsOn(into: manner) {
      runs[last].text += text
    } else if !text.isEmpty {
      runs.append(Run(text: text, manner: manner))
    }
  }

  package mutating func append(_ other: SpokenWords) {
    guard !runs.isEmpty else {
      runs = other.runs
      return
    }
    for run in other.runs {
      if run.deferred == nil { append(run.text, in: run.manner) } else { runs.append(run) }
    }
  }

  mutating func append(deferred: Lazy<SpokenWords>, in manner: Manner, isPrivate: Bool = false) {
    runs.append(Run(text: "", manner: manner, deferred: deferred, isPrivate: isPrivate))
  }

  /// Adds a value's words, apart from their neighbours.
  mutating func append(wordsOfValue words: String, in manner: Manner, space: String) {
    guard !words.isEmpty else {
      pendingSpace = endsInWord ? " " : ""
      return
    }
    let isPause = words.utf8.first == UInt8(ascii: ",")
    if isPause { trim() }
    let needsSpace = !isPause && (endsInWord || !pendingSpace.isEmpty)
    var manner = manner
    manner.startsSentence = runs.last?.text.hasSuffix(". ") == true
    append(needsSpace ? space + words : words, in: manner)
    pendingSpace = space
  }

  /// Adds the tokens that no recognizer took.
  mutating func append(unread tokens: ArraySlice<Token>, in manner: Manner) {
    guard let first = tokens.first else { return }
    var bytes = first.kind == .space || first.kind == .symbol ? [] : Array(pendingSpace.utf8)
    let isSpaced = lastByte.map { $0 == .space } ?? true
    for index in tokens.indices.dropFirst(first.kind == .space && isSpaced ? 1 : 0) {
      var text = tokens[index].text
      text.withUTF8 { bytes += $0 }
    }
    append(String(decoding: bytes, as: UTF8.self), in: manner)
  }

  mutating func trim() {
    pendingSpace = ""
    while lastByte == .space {
      runs[runs.count - 1].text.removeLast()
      if runs[runs.count - 1].text.isEmpty { runs.removeLast() }
    }
  }

  private var lastByte: UInt8? { runs.isEmpty ? nil : runs[runs.count - 1].text.utf8.last }

  /// After a colon or a comma, as after a letter, the next words need a space.
  private var endsInWord: Bool {
    guard !runs.isEmpty, let last = runs[runs.count - 1].text.unicodeScalars.last else { return false }
    return last != " " && (last.isLetterOrDigit || ":,;.)".unicodeScalars.contains(last))
  }
}

extension SpokenWords: CustomStringConvertible, CustomReflectable {
  package var description: String { shown }
  package var customMirror: Mirror { Mirror(self, children: ["shown": shown]) }
}
