/// Text with places in it that its author wants to be told of, as each is heard. It is never private.
package struct MarkedText: Equatable, Sendable {
  /// Each costs far more than a letter, and a thousand texts can be waiting.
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

  /// Once it has not, whoever adds to it is to keep to one style.
  package var hasRoomForStyles: Bool { spans.count < Self.mostSpans }

  package mutating func append(_ span: RichText.Span) {
    guard !span.text.isEmpty else { return }
    size += span.text.utf8.count
    if spans.last?.isStyled(like: span) == true { spans[spans.count - 1].text += span.text } else { spans.append(span) }
  }

  package mutating func appendMark() { marks.append(size) }

  /// Whether any letter that is to be spelt is a capital.
  package var spellsCapital: Bool {
    spans.contains { $0.sayAs == .characters && $0.text.contains(where: \.isUppercase) }
  }

  /// The same, with a word before each such capital.
  package func announcingCapitals(with word: String) -> MarkedText {
    var (result, offset, marksLeft) = (MarkedText(), 0, marks[...])
    for span in spans {
      for character in span.text {
        while let mark = marksLeft.first, mark <= offset {
          result.appendMark()
          marksLeft.removeFirst()
        }
        if span.sayAs == .characters, character.isUppercase, result.hasRoomForStyles {
          result.append(RichText.Span(result.size == 0 ? "\(word) " : " \(word) "))
        }
        var piece = span
        piece.text = String(character)
        result.append(piece)
        offset += character.utf8.count
      }
    }
    for _ in marksLeft { result.appendMark() }
    return result
  }
}

extension RichText.Span {
  fileprivate func isStyled(like other: Self) -> Bool {
    (sayAs, language, pitch, punctuation) == (other.sayAs, other.language, other.pitch, other.punctuation)
  }
}
