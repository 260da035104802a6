import SpokenText
import Support
import Voicing

/// How one program wants its direct speech to sound. Whatever it leaves alone follows the listener's settings.
package struct Delivery: Equatable, Sendable {
  /// Rate and pitch are the voice's own in the middle, and volume is the listener's at the top.
  package static let scale: ClosedRange<Int> = -100...100
  /// About Speech Dispatcher's top rate, so that a listener's setting in Orca keeps its meaning.
  private static let usualTopRate = 450

  package var voice: String?
  /// One of the engine's variants.
  package var variant: String?
  /// Replaces the voice's own choice, for this engine voice's language.
  package var engineVoice: EngineVoice?
  package var language: String?
  package var rate: Int = 0
  package var pitch: Int = 0
  package var range: Int = 0
  package var volume: Int = scale.upperBound
  package var punctuation: Punctuation?
  package var capitalMark: CapitalMark?

  package init() {}

  func voice(among options: ScreenReader.Options) -> Voice {
    var base = options.voice
    if voice != base.name, let named = options.voices.first(where: { $0.name == voice }) { base = named }
    let share = Self.value(at: volume, around: Voice.Variation.unchanged / 2, within: 0...Voice.Variation.unchanged)
    var result = base.varied(
      by: Voice.Variation(rate: Voice.Variation.unchanged, pitch: Voice.Variation.unchanged, volume: share))
    let topRate = Voice.rates.clamp(max(Self.usualTopRate, 2 * base.rate))
    result.rate = Self.value(at: rate, around: base.rate, within: Voice.rates.lowerBound...topRate)
    result.pitch = Self.value(at: pitch, around: base.pitch, within: Voice.pitches)
    result.range = Self.value(at: range, around: base.range, within: Voice.pitches)
    result.variant = variant ?? base.variant
    if let engineVoice {
      let language = LanguageTag(engineVoice.language).base
      result.engineVoices = result.engineVoices.filter { LanguageTag($0.key).base != language }
      result.engineVoices[language] = engineVoice.identifier
    }
    return result
  }

  private static func value(at level: Int, around middle: Int, within range: ClosedRange<Int>) -> Int {
    let reach = level < 0 ? middle - range.lowerBound : range.upperBound - middle
    return middle + reach * level / scale.upperBound
  }
}
