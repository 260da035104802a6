import LibC
import Support
import Synthesis
import Voicing

/// The sound of a tone: pure notes, one after another, and then a short rest.
extension Tone {
  /// Of full scale, at the standard volume.
  private static let loudness = 0.3
  private static let fullScale: Double = 32_000
  private static let attack: Duration = .milliseconds(3)
  /// A tone lasts this many beats, of which the last is silent.
  private static let beats = 6

  /// In hertz: rising for something new or good, falling for something gone or bad, low for a wall, and a tick for a key.
  private var notes: [Double] {
    switch self {
    case .screen: [660, 880]
    case .boundary: [220]
    case .click: [1400]
    case .delete: [700, 470]
    case .focusMode: [1047, 1319]
    case .browseMode: [523, 392]
    case .error: [392, 277]
    case .success: [523, 659, 784]
    case .warning: [587, 587]
    }
  }

  /// Each note swells from nothing and dies away to nothing, so that none clicks.
  package func samples(volume: Int, at rate: SampleRate) -> Samples {
    let total = rate.sampleCount(in: duration)
    let noteLength = total * (Self.beats - 1) / Self.beats / notes.count
    let attackLength = Double(rate.sampleCount(in: Self.attack))
    let peak = min(1, Double(volume) / Double(Voice.standardVolume) * Self.loudness) * Self.fullScale
    let sound = notes.flatMap { frequency in
      (0..<noteLength).map(Double.init).map { time in
        let swell = pow(sin(.pi / 2 * min(1, time / attackLength)), 2)
        let decay = pow(cos(.pi / 2 * time / Double(noteLength)), 2)
        return Int16(peak * (swell * decay) * sin(2 * .pi * frequency * time / Double(rate.hertz)))
      }
    }
    return sound + Samples(repeating: 0, count: total - sound.count)
  }
}
