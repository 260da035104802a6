import AudioOutput
import LiveReader
import Replay
import Scheduler
import ScreenReader
import Support
import Synthesis

/// The sound of a replay: each playback is rendered to find its length, and kept to be played afterwards.
final class ReplaySound {
  /// A script's times can be days apart.
  private static let longestSilence: Duration = .seconds(10)
  /// About twenty-five minutes. Whatever comes after that is rendered again.
  private static let mostBytesKept = Int.megabytes(64)

  private let renderer: SpeechRenderer
  private var kept: [Item.ID: (samples: Samples, playback: Playback)] = [:]
  private var keptBytes = 0

  init(renderer: SpeechRenderer) { self.renderer = renderer }

  func length(of playback: Playback) throws -> Duration {
    let samples = try renderer.samples(of: playback)
    keptBytes += samples.count * MemoryLayout<Int16>.size
    if keptBytes <= Self.mostBytesKept { kept[playback.id] = (samples, playback) }
    return renderer.sampleRate.duration(of: samples.count)
  }

  func play(_ sounds: [HeardSound], on speaker: SequentialSpeaker) throws {
    let rate = renderer.sampleRate
    var now = Duration.zero
    for sound in sounds { try speaker.protectFile(ifPrivate: sound.playback) }
    for sound in sounds {
      let whole = try samples(of: sound.playback)
      let heard = whole.dropFirst(rate.sampleCount(in: sound.offset)).prefix(rate.sampleCount(in: sound.length))
      try speaker.play(rate.silence(min(sound.start - now, Self.longestSilence)) + heard, after: .zero)
      now = sound.start + sound.length
    }
  }

  /// Renders a playback again if a `set` has changed it since it was measured.
  private func samples(of playback: Playback) throws -> Samples {
    guard let kept = kept[playback.id], kept.playback.soundsLike(playback) else {
      return try renderer.samples(of: playback)
    }
    return kept.samples
  }
}

extension Playback {
  fileprivate func soundsLike(_ other: Playback) -> Bool {
    voice == other.voice && utterance?.written == other.utterance?.written
  }
}
