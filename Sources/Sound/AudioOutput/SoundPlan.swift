import Support
import Synthesis

/// Something to be heard: samples, then words, then samples.
package struct SoundPlan {
  let lead: Samples
  let phrases: PhraseSource
  let tail: Samples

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
