import ESpeak
import POSIX
import Synchronization
import Synthesis

/// A phrase for Piper to synthesize. A job that is released before its turn is skipped.
final class PhraseJob: Sendable {
  enum Outcome {
    case made(Samples)
    /// No model has its language, or Piper has failed.
    case declined
  }

  let phrase: Phrase
  /// For a phrase with phonemes.
  let converter: PhonemeConverter?
  /// Rings when there is an outcome.
  let waker: Waker
  let outcome = Mutex<Outcome?>(nil)

  init(_ phrase: Phrase, converter: PhonemeConverter?, waker: Waker) {
    self.phrase = phrase
    self.converter = converter
    self.waker = waker
  }
}
