import ESpeak
import POSIX
import Synchronization
import Synthesis

/// A phrase that is wanted of Piper. If it is let go of before its turn, it is not made.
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
  let bell: Bell
  let outcome = Mutex<Outcome?>(nil)

  init(_ phrase: Phrase, converter: PhonemeConverter?, bell: Bell) {
    self.phrase = phrase
    self.converter = converter
    self.bell = bell
  }
}
