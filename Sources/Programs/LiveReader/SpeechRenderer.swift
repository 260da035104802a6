import AudioOutput
import ScreenReader
import Support
import Synthesis
import Verbalizer
import Voicing

/// Takes what the screen reader wants heard to a synthesizer. The same playback always lasts as long.
package struct SpeechRenderer {
  /// At the standard rate.
  private static let gapBetweenUtterances: Duration = .milliseconds(60)

  package let synthesizer: any Synthesizer
  let verbalizer: Verbalizer

  package init(synthesizer: any Synthesizer, verbalizer: Verbalizer) {
    self.synthesizer = synthesizer
    self.verbalizer = verbalizer
  }

  package var sampleRate: SampleRate { synthesizer.sampleRate }

  /// Synthesizes the whole playback, with no device and no clock.
  package func samples(of playback: Playback) throws -> Samples { try plan(for: playback).samples(by: synthesizer) }

  /// The phrases are made on the thread that asks for them.
  package func phrases(of words: SpokenWords, in voice: Voice) -> PhraseSource {
    PhraseSource(Clauses(words, by: verbalizer, limit: synthesizer.clauseLimit(for: voice)), in: voice)
  }

  /// `ready` is for phrases that are made elsewhere.
  func plan(for playback: Playback, withPhrases ready: PhraseSource? = nil) -> SoundPlan {
    let voice = playback.voice
    let lead = playback.tone?.samples(volume: voice.volume, at: sampleRate) ?? []
    guard let utterance = playback.utterance else { return SoundPlan(lead: lead) }
    return SoundPlan(
      lead: lead, phrases: ready ?? phrases(of: utterance.words, in: voice),
      tail: sampleRate.silence(Self.gapBetweenUtterances * Voice.standardRate / voice.rate))
  }
}
