import ESpeak
import Support
import Synthesis
import Verbalizer
import Voicing

/// Piper for the voices that name a model, and eSpeak NG for all that is left. Nothing of Piper's is started, or looked
/// for, until such a voice is used.
package final class PiperSynthesizer: Synthesizer {
  /// No sound comes before a whole phrase is made, and nothing can cut the making short, so phrases are kept short.
  private static let clauseLimit = ClauseLimit(bytes: 140, bytesPerDigit: 12, openingBytes: 28)

  package let eSpeak: ESpeakSynthesizer
  private let pool: ModelPool

  /// `notify` is told, on another thread, when Piper fails and when it is back. A message never holds what was said.
  package init(
    over eSpeak: ESpeakSynthesizer, environment: [String: String], notify: @escaping @Sendable (String) -> Void
  ) {
    self.eSpeak = eSpeak
    pool = ModelPool(environment: environment, notify: notify)
  }

  package var sampleRate: SampleRate { eSpeak.sampleRate }
  package var patience: Duration { eSpeak.patience }

  package func clauseLimit(for voice: Voice) -> ClauseLimit {
    voice.models.isEmpty ? eSpeak.clauseLimit(for: voice) : Self.clauseLimit
  }

  package func prepare(_ voice: Voice, for language: String) {
    eSpeak.prepare(voice, for: language)
    if !voice.models.isEmpty { pool.prepare(voice, for: language) }
  }

  package func begin(_ phrases: PhraseSource) throws -> any SpeechStream {
    guard phrases.voice?.models.isEmpty == false else { return try eSpeak.begin(phrases) }
    return try PiperStream(of: phrases, pool: pool, eSpeak: eSpeak)
  }

  package func catchUp() { eSpeak.catchUp() }

  /// Has the program say a word with the model, and throws whatever stands in the way.
  package static func examine(_ choice: Voice.Model, environment: [String: String]) throws -> PiperModel {
    let model = try PiperModel(choice)
    let process = try PiperProcess(try PiperProgram(environment: environment), model: model)
    guard try process.samples(of: "1").contains(where: { $0 != 0 }) else {
      throw Unavailable("piper makes no sound with \(model.path)", remedy: "download the model again")
    }
    return model
  }
}
