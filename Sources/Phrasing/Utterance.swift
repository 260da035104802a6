import Verbalizer

/// One thing to say.
package struct Utterance: Sendable {
  /// What a caption would show. Private text is redacted.
  package let text: String
  /// The words that the engine gets, as they may be shown. Private text is redacted.
  package let shownWords: Words
  /// The words to say aloud, private text included.
  package let words: Words

  package let isPrivate: Bool

  package var spoken: String { shownWords.text }

  /// The same, but for an ear that is not the listener's.
  package var redacted: Utterance { Utterance(text: text, shownWords: shownWords, words: shownWords, isPrivate: false) }
}

/// What is said when the focus lands on a stop.
package struct Description: Sendable {
  package let utterance: Utterance
  package let hint: Utterance?
}
