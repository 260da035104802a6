import SpokenText
import Support

/// Words and patterns, each with the way to say it.
package struct Lexicon: Sendable {
  package enum Pronunciation: Equatable, Sendable {
    case respelling(String)
    /// In eSpeak's own notation.
    case phonemes(String)
  }

  package struct Entry: Sendable {
    package enum Written: Sendable {
      /// Whole, in any case.
      case word(String)
      case pattern(Pattern)
    }

    let written: Written
    let said: Pronunciation

    package var pattern: Pattern? { if case .pattern(let pattern) = written { pattern } else { nil } }

    package init(_ written: Written, _ said: Pronunciation) {
      self.written = written
      self.said = said
    }
  }

  private typealias Hit = (range: Range<String.Index>, said: Pronunciation)

  private var words: [Unicode.Scalar: [(scalars: [Unicode.Scalar], said: Pronunciation)]] = [:]
  private var patterns: [(pattern: Pattern, said: Pronunciation)] = []

  /// Of two entries for the same text, the earlier wins.
  package init(_ entries: [Entry]) {
    for entry in entries {
      switch entry.written {
      case .pattern(let pattern):
        patterns.append((pattern, entry.said))
      case .word(let word):
        let scalars = word.unicodeScalars.map(\.folded)
        if let first = scalars.first { words[first, default: []].append((scalars, entry.said)) }
      }
    }
    words = words.mapValues { $0.sorted { $0.scalars.count > $1.scalars.count } }
  }

  /// The text in pieces, each with its pronunciation if the lexicon has one.
  func split(_ text: String) -> [(text: String, said: Pronunciation?)] {
    var pieces: [(String, Pronunciation?)] = []
    var cursor = text.startIndex
    for hit in (wordHits(in: text) + patternHits(in: text)).sorted(by: { $0.range.lowerBound < $1.range.lowerBound })
    where hit.range.lowerBound >= cursor && !hit.range.isEmpty {
      if cursor < hit.range.lowerBound {
        pieces.append((String(text.unicodeScalars[cursor..<hit.range.lowerBound]), nil))
      }
      pieces.append((String(text.unicodeScalars[hit.range]), hit.said))
      cursor = hit.range.upperBound
    }
    return pieces + (cursor < text.endIndex ? [(String(text.unicodeScalars[cursor...]), nil)] : [])
  }

  private func wordHits(in text: String) -> [Hit] {
    guard !words.isEmpty else { return [] }
    let scalars = text.unicodeScalars
    var hits: [Hit] = []
    var isInWord = false
    for start in scalars.indices {
      let wasInWord = isInWord
      isInWord = scalars[start].continuesWord
      guard !(wasInWord && isInWord), let candidates = words[scalars[start].folded] else { continue }
      for (wanted, said) in candidates where scalars[start...].lazy.map(\.folded).starts(with: wanted) {
        let end = scalars.index(start, offsetBy: wanted.count)
        if end < scalars.endIndex, scalars[end].continuesWord, wanted.last?.continuesWord == true { continue }
        hits.append((start..<end, said))
        break
      }
    }
    return hits
  }

  private func patternHits(in text: String) -> [Hit] {
    patterns.flatMap { pattern, said -> [Hit] in
      guard case .respelling(let template) = said else {
        return pattern.matches(in: text, template: "").map { ($0.range, said) }
      }
      return pattern.matches(in: text, template: template).map { ($0.range, .respelling($0.replacement)) }
    }
  }
}

extension Unicode.Scalar {
  fileprivate var folded: Unicode.Scalar {
    if isASCII { return Unicode.Scalar(UInt8(ascii: self).lowercased) }
    return isPastAlphabets ? self : properties.lowercaseMapping.unicodeScalars.first ?? self
  }
}
