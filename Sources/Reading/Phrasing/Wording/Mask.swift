import SpokenText
import Support
import Verbalizer

/// Replaces what changes from one capture to the next, such as a clock or a balance, so that snapshots stay steady.
package struct Mask: Sendable {
  package var kinds: Set<ValueKind> = []
  package var patterns: [Pattern] = []

  package init() {}

  package var isEmpty: Bool { kinds.isEmpty && patterns.isEmpty }

  /// Times and dates change with no change to the app, whether or not the user has said so.
  package var withTimesAndDates: Mask {
    var mask = self
    mask.kinds.formUnion([.time, .date])
    return mask
  }

  package func apply(to text: RichText, label: RichText?, language: String, verbalizer: Verbalizer) -> RichText {
    text.changingUnwrappedSpans { span in
      let before = span.text
      for pattern in patterns { span.text = pattern.replacingMatches(in: span.text, with: "[masked]") }
      span.text = verbalizer.replacing(in: span.text, label: label, language: span.language ?? language) { kind in
        kinds.contains(kind) ? "[\(kind.name)]" : nil
      }
      if span.text != before { span.sayAs = nil }
    }
  }
}
