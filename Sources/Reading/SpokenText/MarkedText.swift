/// Text with index marks, which its author is told of as each is heard. It is never private.
package struct MarkedText: Equatable, Sendable {
  /// A span costs far more than a letter, and a thousand texts can be waiting.
  private static let mostSpans = 1000

  package private(set) var spans: [RichText.Span] = []
  /// Offsets in its UTF-8, in order. They do not divide the text, which is read just as it would be without them.
  package private(set) var marks: [Int] = []
  /// In bytes.
  package private(set) var size: Int = 0

  package init(_ spans: [RichText.Span] = []) {
    for span in spans { append(span) }
  }

  package var text: RichText { RichText(spans: spans) }

  /// False at 1,000 spans. Callers must then stop changing the style.
  package var hasRoomForStyles: Bool { spans.count < Self.mostSpans }

  package mutating func append(_ span: RichText.Span) {
    guard !span.text.isEmpty else { return }
    size += span.text.utf8.count
    if spans.last?.isStyled(like: span) == true { spans[spans.count - 1].text += span.text } else { spans.append(span) }
  }

  package mutating func appendMark() { marks.append(size) }

  /// Whether the text is one capital letter, to be spelt.
  package var isLoneCapital: Bool {
    spans.count == 1 && spans[0].sayAs == .characters && spans[0].text.count == 1
      && spans[0].text.first?.isUppercase == true
  }
}

extension RichText.Span {
  fileprivate func isStyled(like other: Self) -> Bool {
    (sayAs, language, prosody, punctuation) == (other.sayAs, other.language, other.prosody, other.punctuation)
  }
}

/// How a listener is told of a capital letter.
package enum CapitalMark: Sendable {
  case word, click
}
