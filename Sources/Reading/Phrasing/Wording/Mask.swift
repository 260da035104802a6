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

  /// The words of a text that hold from run to run: none that is masked, and none of a time, a date or a number.
  package func lastingWords(of text: String, verbalizer: Verbalizer) -> String {
    let language = verbalizer.defaultLanguage
    let undated = verbalizer.replacing(in: text, label: nil, language: language) {
      [.time, .date].contains($0) ? "" : nil
    }
    let masked = apply(to: RichText(undated), label: nil, language: language, verbalizer: verbalizer).shown
    return masked.split { !$0.isLetter }.joined(separator: " ")
  }
}
