import SpokenText
import Support
import Verbalizer

/// Replaces what changes from one capture to the next, such as a clock or a balance, so that snapshots stay steady.
package struct Mask: Sendable {
  package var kinds: Set<ValueKind> = []
  package var patterns: [Pattern] = []

  package init() {}

  package var isEmpty: Bool { kinds.isEmpty && patterns.isEmpty }

  func apply(to text: RichText, label: RichText?, language: String, verbalizer: Verbalizer) -> RichText {
    text.changingUnwrappedSpans { span in
      let before = span.text
      for pattern in patterns { span.text = pattern.replacingMatches(in: span.text, with: "[masked]") }
      span.text = verbalizer.replacing(in: span.text, label: label, language: span.language ?? language) { kind in
        kinds.contains(kind) ? "[\(kind.name)]" : nil
      }
      if span.text != before { span.sayAs = nil }
    }
  }

  /// What holds of a text from run to run: nothing that is masked, and no time, date or digit.
  package func lastingWords(of text: String, verbalizer: Verbalizer) -> String {
    let changing = kinds.union([.time, .date])
    let masked = patterns.reduce(text) { $1.replacingMatches(in: $0, with: "") }
    let rest = verbalizer.replacing(in: masked, label: nil, language: verbalizer.defaultLanguage) {
      changing.contains($0) ? "" : nil
    }
    return rest.split { $0.isNumber || $0.isWhitespace || ".,:/".contains($0) }.joined(separator: " ")
  }
}
