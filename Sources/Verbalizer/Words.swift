import Documents

/// What is to be said: readable text, in runs that each have one manner.
package struct Words: Equatable, Sendable {
  package struct Manner: Equatable, Sendable {
    package var language: String
    package var pitch: Double?
    /// What the engine says in place of the text.
    var phonemes: String?
    var isSpelt = false

    package init(language: String) { self.language = language }

    init(language: String, pitch: Double?, phonemes: String? = nil) {
      self.language = language
      self.pitch = pitch
      self.phonemes = phonemes
    }
  }

  struct Run: Equatable {
    var text: String
    let manner: Manner
  }

  private(set) var runs: [Run] = []
  /// What a rule's words need between themselves and a word that follows directly.
  private var pendingGap = ""

  package init() {}

  package var text: String { runs.count == 1 ? runs[0].text : runs.map(\.text).joined() }
  package var isEmpty: Bool { runs.isEmpty }

  /// Adds words that need no verbalizing.
  package mutating func append(_ text: String, in manner: Manner) {
    pendingGap = ""
    if runs.last?.manner == manner, manner.phonemes == nil {
      runs[runs.count - 1].text += text
    } else if !text.isEmpty {
      runs.append(Run(text: text, manner: manner))
    }
  }

  package mutating func append(_ other: Words) {
    for run in other.runs { append(run.text, in: run.manner) }
  }

  /// Adds a rule's words, apart from their neighbours.
  mutating func append(_ words: String, in manner: Manner, gap: String) {
    guard !words.isEmpty else {
      pendingGap = endsInWord ? " " : ""
      return
    }
    let isPause = words.utf8.first == UInt8(ascii: ",")
    if isPause { trim() }
    append(!isPause && (endsInWord || !pendingGap.isEmpty) ? gap + words : words, in: manner)
    pendingGap = gap
  }

  /// Adds a token that no rule took.
  mutating func append(_ token: Token, in manner: Manner) {
    if token.kind == .space, runs.last?.text.utf8.last ?? 32 == 32 {
      pendingGap = ""
      return
    }
    let needsGap = !pendingGap.isEmpty && token.kind != .space && token.kind != .symbol
    append(needsGap ? pendingGap + token.text : token.text, in: manner)
  }

  mutating func trim() {
    pendingGap = ""
    while runs.last?.text.utf8.last == 32 {
      runs[runs.count - 1].text.removeLast()
      if runs[runs.count - 1].text.isEmpty { runs.removeLast() }
    }
  }

  /// After a colon or a comma, as after a letter, the next words need a space.
  private var endsInWord: Bool {
    guard let last = runs.last?.text.unicodeScalars.last else { return false }
    return last != " " && (last.isLetterOrDigit || ":,;.)".unicodeScalars.contains(last))
  }
}
