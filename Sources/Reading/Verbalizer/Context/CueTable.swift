/// Finds a language's cue phrases among tokens.
struct CueTable: Sendable {
  /// The cues of all the phrases at one place, and the number of tokens in the longest.
  struct Found {
    var cues: CueSet = []
    var length = 0

    fileprivate mutating func add(_ cue: Cue, length: Int) {
      cues[cue] = true
      self.length = max(self.length, length)
    }
  }

  private struct Phrase {
    let keys: [String]
    let cue: Cue
  }

  /// Only so many characters at the end of a label are read.
  private static let longestLabel = 256

  private var byFirstWord: [String: [Phrase]] = [:]
  private var byLastWord: [String: [Phrase]] = [:]
  private var outerWords = TokenFilter()
  /// Written `-code`, for languages that join words together.
  private var endings: [(ending: String, cue: Cue)] = []

  init(_ phrases: [Cue: [String]]) {
    for (cue, written) in phrases.flatMap({ cue, list in list.map { (cue, $0) } }) {
      if written.hasPrefix("-") {
        endings.append((String(written.dropFirst()), cue))
        continue
      }
      let keys = Tokenizer.tokens(in: written).map(\.key)
      guard let first = keys.first, let last = keys.last else { continue }
      outerWords.insert(first)
      outerWords.insert(last)
      byFirstWord[first, default: []].append(Phrase(keys: keys, cue: cue))
      byLastWord[last, default: []].append(Phrase(keys: keys, cue: cue))
    }
  }

  func phrases(endingAt end: Scanner) -> Found {
    phrases(with: end.preceding, in: byLastWord) { keys in end.moved(by: -keys.count).isAt(keys: keys) }
  }

  func phrases(startingAt start: Scanner) -> Found {
    phrases(with: start.token, in: byFirstWord) { keys in start.isAt(keys: keys) }
  }

  /// What a label says about its value.
  func cues(inLabel label: String) -> CueSet {
    let isLong = label.utf8.count > Self.longestLabel
    let tokens = Tokenizer.tokens(in: isLong ? String(label.suffix(Self.longestLabel)) : label)
    var all: CueSet = []
    for index in tokens.indices {
      let end = Scanner(tokens, at: index + 1)
      let cues = phrases(endingAt: end).cues
      if !cues.isEmpty { all.formUnion(isHeadOfPhrase(before: end) ? cues : cues.subtracting(.codes)) }
    }
    return all[.quantity] ? all.subtracting(.codes) : all
  }

  private func isHeadOfPhrase(before end: Scanner) -> Bool {
    let isBeforeWord = end.nextVisible.kind == .word || end.nextVisible.kind == .ideograph
    return !isBeforeWord || phrases(startingAt: end.pastSpace).cues[.filler]
  }

  private func phrases(with token: Token, in table: [String: [Phrase]], isWhole: ([String]) -> Bool) -> Found {
    var found = Found()
    guard token.kind != .end, token.kind != .space else { return found }
    let key = token.key
    let candidates = outerWords.mayContain(key) ? table[key] : nil
    for phrase in candidates ?? [] where phrase.keys.count == 1 || isWhole(phrase.keys) {
      found.add(phrase.cue, length: phrase.keys.count)
    }
    for (ending, cue) in endings where key.hasSuffix(ending) { found.add(cue, length: 1) }
    return found
  }
}
