import POSIX
import Verbalizer
import Voicing

/// Turns phrases into sound. Nothing but `samples(of:)` may keep its caller waiting.
package protocol Synthesizer: AnyObject {
  var sampleRate: SampleRate { get }

  /// How long a stream may be silent before it counts as hung.
  var patience: Duration { get }

  /// How much text the engine can take as one phrase.
  func clauseLimit(for voice: Voice) -> ClauseLimit

  /// Keeps the engine ready to speak the language in this voice at once.
  func prepare(_ voice: Voice, for language: String)

  /// Starts on the first phrase. The rest are taken as they are needed.
  func begin(_ phrases: PhraseSource) throws -> any SpeechStream

  /// Does whatever it has put off so that sound could start sooner.
  func catchUp()
}

/// One utterance on its way through a synthesizer. Letting go of it, and of its descriptor, ends the work.
package protocol SpeechStream: AnyObject {
  /// Readable when `read` has something to give. `nil` before the first phrase.
  var descriptor: Descriptor? { get }

  /// Whether the next phrase was not ready when it was asked for.
  var isAwaitingPhrase: Bool { get }

  func read() throws -> SpeechOutput

  /// Asks again for the phrase that was not ready.
  func takeNextPhrase() throws

  /// Called when the stream has been silent for too long. Throws unless it can go on, or start again.
  func recoverFromHang() throws
}

package enum SpeechOutput {
  case samples(Samples)
  /// How many of the utterance's marks come before the samples that follow.
  case marks(passed: Int)
  case notYet
  case end
}

extension Synthesizer {
  /// Runs a whole utterance, and waits for it.
  package func samples(of phrases: PhraseSource) throws -> Samples { try finish(try begin(phrases)) }

  /// Waits for the rest of a stream whose phrases are all ready.
  package func finish(_ stream: any SpeechStream) throws -> Samples {
    var all: Samples = []
    while true {
      switch try stream.read() {
      case .samples(let samples):
        if all.isEmpty { catchUp() }
        all += samples
      case .marks: break
      case .end: return all
      case .notYet:
        guard let descriptor = stream.descriptor else { return all }
        if !descriptor.waitUntilReadable(for: patience) { try stream.recoverFromHang() }
      }
    }
  }
}
