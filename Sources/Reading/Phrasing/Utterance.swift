import Navigation
import SpokenText
import Support
import Verbalizer

/// One thing to say. Putting it into words is the costly part, and is left until somebody needs them.
package struct Utterance: Sendable {
  /// What a part of an utterance tells.
  package enum Field: String, Keyword {
    case label, value
    /// Any other of the author's texts, such as a header, a container's name or a message.
    case text
    case role, state
    /// The containers around an element, and how far along them it is.
    case place
    /// An element's row or its column.
    case coordinate
    /// The reader's own advice on how to work an element.
    case hint
  }

  /// What lies between two of the reader's commas. Private text is redacted.
  package struct Part: Equatable, Sendable {
    package let field: Field
    package let text: String
  }

  /// What a caption would show. Private text is redacted.
  package let text: String
  /// The whole caption, which is private if any part of it is.
  package let written: RichText
  /// The work of putting the utterance into words, in bytes of ordinary text.
  package let effort: Int
  /// Where each part is in the bytes of `text`.
  var spans: [(field: Field, bytes: Range<Int>)] = []
  /// The states in `text` that contain the word for their opposite, as "not checked" does.
  var negations: [String] = []
  let lazyWords: Lazy<SpokenWords>
  /// If there is private text: words that leave it out, and say that they do.
  var discreetWords: Lazy<SpokenWords>?

  /// The most effort that is sure to take only a moment.
  package static let slightEffort: Int = 512

  package var parts: [Part] {
    let bytes = Array(text.utf8)
    return spans.map { Part(field: $0, text: String(decoding: bytes[$1], as: UTF8.self)) }
  }

  package var words: SpokenWords { lazyWords.value }

  /// The words that the engine gets. Private text is redacted.
  package var spoken: String { words.shown }

  /// The utterance with its private words redacted, for anybody but the listener.
  package var redacted: Utterance { withPublicText(saying: Lazy { words.redacted }) }

  /// The utterance with a notice in place of its private words, for the listener while others can hear.
  package var discreet: Utterance { discreetWords.map(withPublicText(saying:)) ?? self }

  private func withPublicText(saying words: Lazy<SpokenWords>) -> Utterance {
    Utterance(text: text, written: RichText(text), effort: effort, spans: spans, negations: negations, lazyWords: words)
  }
}

/// What is said when the focus lands on a stop.
package struct Description: Sendable {
  package let utterance: Utterance
  package let hint: Utterance?
  /// For a desktop style: the elements that the listener is now in.
  package var trail: Trail?
}
