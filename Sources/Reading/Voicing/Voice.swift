import Support

/// How speech sounds: a file in Voices/.
package struct Voice: Hashable, Sendable {
  /// How one kind of utterance differs from a description, in percent of it.
  package struct Variation: Hashable, Sendable {
    package static let percentages: ClosedRange<Int> = 10...400
    package static let unchanged: Int = 100

    package var rate: Int
    package var pitch: Int
    package var volume: Int

    package init(rate: Int, pitch: Int, volume: Int) {
      self.rate = rate
      self.pitch = pitch
      self.volume = volume
    }
  }

  /// One of Piper's models. It is looked for only when there is something to say.
  package struct Model: Hashable, Sendable {
    /// Absolute paths, of which the first that exists counts.
    package let places: [String]
    /// Which of the model's speakers to use, from 0.
    package let speaker: Int

    package init(places: [String], speaker: Int) {
      self.places = places
      self.speaker = speaker
    }
  }

  /// Words a minute.
  package static let rates: ClosedRange<Int> = 80...900
  package static let standardRate: Int = 175
  package static let pitches: ClosedRange<Int> = 0...99
  package static let standardPitch: Int = 50
  package static let volumes: ClosedRange<Int> = 0...200
  package static let standardVolume: Int = 100

  package var name: String
  package var summary: String = ""
  package var sample: String = ""
  /// The language to assume while this voice is chosen, unless the user names one.
  package var language: String?
  /// The engine's voice for each language tag.
  package var engineVoices: [String: String] = [:]
  /// One of the engine's variants, for every language.
  package var variant: String?
  /// Each speaks its own language. eSpeak NG speaks the rest.
  package var models: [Model] = []
  package var rate: Int = standardRate
  package var pitch: Int = standardPitch
  /// How far the pitch moves.
  package var range: Int = 50
  package var volume: Int = standardVolume
  /// What `volume` is of the listener's own, in percent.
  private var shareOfVolume = Variation.unchanged
  package var variations: [SpeechKind: Variation] = [:]

  package init(name: String) { self.name = name }

  /// The voice as it says one kind of utterance.
  package func saying(_ kind: SpeechKind) -> Voice {
    variations[kind].map(varied) ?? self
  }

  /// This variation's volume, when the listener's own is `volume`.
  package func volume(atListeners volume: Int) -> Int { Self.volumes.clamp(volume.scaled(toPercent: shareOfVolume)) }

  package func varied(by variation: Variation) -> Voice {
    var voice = self
    voice.shareOfVolume = variation.volume
    voice.rate = Self.rates.clamp(rate.scaled(toPercent: variation.rate))
    voice.pitch = Self.pitches.clamp(pitch.scaled(toPercent: variation.pitch))
    voice.volume = voice.volume(atListeners: volume)
    return voice
  }
}

extension Int {
  fileprivate func scaled(toPercent percent: Int) -> Int { self * percent / 100 }
}
