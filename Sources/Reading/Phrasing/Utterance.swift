import SpokenText
import Support
import Verbalizer

/// One thing to say. Putting it into words is the costly part, and is left until somebody needs them.
package struct Utterance: Sendable {
  /// What a caption would show. Private text is redacted.
  package let text: String
  /// The whole caption, which is private if any part of it is.
  package let written: RichText
  /// The work of putting it into words, in bytes of ordinary text.
  package let effort: Int
  let lazyWords: Lazy<SpokenWords>
  /// For one with private text: words that leave it out, and say so.
  var discreetWords: Lazy<SpokenWords>?

  /// The most effort that is sure to take only a moment.
  package static let slightEffort: Int = 512

  package var words: SpokenWords { lazyWords.value }

  /// The words that the engine gets. Private text is redacted.
  package var spoken: String { words.shown }

  /// The same, but for an ear that is not the listener's.
  package var redacted: Utterance {
    Utterance(text: text, written: RichText(text), effort: effort, lazyWords: Lazy { words.redacted })
  }

  /// The same, for the listener while others can hear.
  package var discreet: Utterance {
    discreetWords.map { Utterance(text: text, written: RichText(text), effort: effort, lazyWords: $0) } ?? self
  }
}

/// What is said when the focus lands on a stop.
package struct Description: Sendable {
  package let utterance: Utterance
  package let hint: Utterance?
}
