import ScreenReader
import Speech
import Verbalizer

/// Renders speech at once, with no device and no clock. The same playback always gives the same samples.
package struct Studio {
  package let engine: Engine
  private let verbalizer: Verbalizer

  package init(engine: Engine, verbalizer: Verbalizer) {
    self.engine = engine
    self.verbalizer = verbalizer
  }

  package func samples(of playback: Playback) throws -> Samples {
    try playback.programme(with: playback.phrases(pronouncedBy: verbalizer)).render(by: engine)
  }

  /// What the engine makes of the words, in its own notation.
  package func phonemes(of words: SpokenWords, in voice: Voice) throws -> String {
    try Synthesis.complete(voice.phrases(for: words, pronouncedBy: verbalizer), by: engine, transcribes: true).phonemes
      .map { $0.split(separator: " ").joined(separator: " ") }.filter { !$0.isEmpty }.joined(separator: " | ")
  }

  /// Whether the engine has what a voice asks of it for a language.
  package func hasEngineVoice(of voice: Voice, for language: String) throws -> Bool {
    let phrase = Phrase([], settings: voice.settings(for: language))
    return try !Synthesis.complete(PhraseSource([phrase]), by: engine).lackedVoice
  }
}
