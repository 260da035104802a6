import SpokenText
import Support
import Verbalizer

/// Replaces what changes from one capture to the next, such as a clock or a balance, so that snapshots stay steady.
package struct Mask: Sendable {
  package enum Kind: String, Keyword {
    case time, date, money, number, code
  }

  package var kinds: Set<Kind> = []
  package var patterns: [Pattern] = []

  package init() {}

  var isEmpty: Bool { kinds.isEmpty && patterns.isEmpty }

  func apply(to text: RichText, label: RichText?, language: String, verbalizer: Verbalizer) -> RichText {
    text.mapSpans { span in
      let before = span.text
      for pattern in patterns { span.text = pattern.replacingMatches(in: span.text, with: "[masked]") }
      span.text = verbalizer.replacing(in: span.text, label: label, language: span.language ?? language) { found in
        Kind(found).flatMap { kinds.contains($0) ? "[\($0.rawValue)]" : nil }
      }
      if span.text != before { span.sayAs = nil }
    }
  }
}

extension Mask.Kind {
  fileprivate init?(_ kind: Reading.Kind) {
    switch kind {
    case .time: self = .time
    case .date: self = .date
    case .money: self = .money
    case .number: self = .number
    case .code: self = .code
    case .other: return nil
    }
  }
}
