import Support

/// What a word says about the numbers near it. Each language lists its own words for each.
package enum Cue: Int, NumberedKeyword {
  /// Before a number, or in its label.
  case code, reference, telephone, quantity, duration, elapsed, counter, date, expiry, time, version, year, numeral
  case ordinalMark, era, article, monarch, decade
  /// Between a cue and its number: "code *is* 1234".
  case filler
  /// After a number.
  case codeAfter, telephoneAfter, durationAfter, counted, yearMark, dateMark, clockMark, dateLink, extensionMark
  /// Names of months that are also ordinary words.
  case ambiguousMonth

  package static let names: [String] = caseNames
}

typealias CueSet = KeywordSet<Cue>

extension CueSet {
  /// The cues that make a number a code. They hold only for the head of a phrase: "Code", but not "Code reviews".
  static let codes: CueSet = [.code, .reference, .telephone]

  func contains(_ cue: Cue) -> Bool { self[cue] }
}

/// Finds a language's cue phrases among tokens.
struct CueTable: Sendable {
  private struct Phrase {
    let keys: [String]
    let cue: Cue
  }

  private var byFirstWord: [String: [Phrase]] = [:]
  private var byLastWord: [String: [Phrase]] = [:]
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
      byFirstWord[first, default: []].append(Phrase(keys: keys, cue: cue))
      byLastWord[last, default: []].append(Phrase(keys: keys, cue: cue))
    }
  }

  /// The cues of the phrases that end at a token, and the number of tokens in the longest.
  func ending(at distance: Int, in scanner: Scanner) -> (cues: CueSet, length: Int) {
    find(byLastWord, at: distance, in: scanner) { distance - $0.keys.count + 1 }
  }

  func starting(at distance: Int, in scanner: Scanner) -> (cues: CueSet, length: Int) {
    find(byFirstWord, at: distance, in: scanner) { _ in distance }
  }

  /// What a label says about its value.
  func cues(inLabel label: String) -> CueSet {
    let tokens = Tokenizer.tokens(in: label.utf8.count > 256 ? String(label.suffix(256)) : label)
    var all: CueSet = []
    for index in tokens.indices where tokens[index].kind != .space {
      let scanner = Scanner(tokens, at: index + 1)
      let cues = ending(at: -1, in: scanner).cues
      guard !cues.isEmpty else { continue }
      let next = scanner.pastSpace
      let isHead =
        ![.word, .ideograph].contains(scanner[next].kind) || starting(at: next, in: scanner).cues.contains(.filler)
      all.formUnion(isHead ? cues : cues.subtracting(.codes))
    }
    return all.contains(.quantity) ? all.subtracting(.codes) : all
  }

  private func find(_ table: [String: [Phrase]], at distance: Int, in scanner: Scanner, start: (Phrase) -> Int)
    -> (cues: CueSet, length: Int)
  {
    guard scanner[distance].kind != .end, scanner[distance].kind != .space else { return ([], 0) }
    let key = scanner[distance].key
    var found: (cues: CueSet, length: Int) = ([], 0)
    for phrase in table[key] ?? []
    where phrase.keys.count == 1 || phrase.keys.enumerated().allSatisfy({ scanner[start(phrase) + $0].key == $1 }) {
      found.cues.formUnion([phrase.cue])
      found.length = max(found.length, phrase.keys.count)
    }
    for (ending, cue) in endings where key.hasSuffix(ending) {
      found.cues.formUnion([cue])
      found.length = max(found.length, 1)
    }
    return found
  }
}
