import Support
import Synthesis

/// Something to be heard: samples, then words, then samples.
package struct SoundPlan {
  let lead: Samples
  let phrases: PhraseSource
  let tail: Samples
  /// How much of it has been heard before, and is left out.
  package var skipped: Duration = .zero
  /// What its samples are multiplied by on their way to a device.
  package var gain: Double = 1

  package init(lead: Samples = [], phrases: PhraseSource = .empty, tail: Samples = []) {
    self.lead = lead
    self.phrases = phrases
    self.tail = tail
  }

  /// All of it at once, without a device.
  package func samples(by synthesizer: any Synthesizer) throws -> Samples {
    lead + (try synthesizer.samples(of: phrases)) + tail
  }
}
