import Glibc
import Support

package enum Chime {
  /// Pure notes, one after another, and then a short rest. Each swells from nothing and dies away to nothing, so that
  /// none clicks.
  package static func samples(notes: [Double], lasting duration: Duration, loudness: Double) -> Samples {
    let total = Audio.sampleCount(in: duration)
    let length = total * 5 / 6 / max(1, notes.count)
    let attack = Double(Audio.sampleCount(in: .milliseconds(3)))
    let sound = notes.flatMap { frequency in
      (0..<length).map { index in
        let time = Double(index)
        let envelope = pow(sin(.pi / 2 * min(1, time / attack)), 2) * pow(cos(.pi / 2 * time / Double(length)), 2)
        return Int16(min(1, loudness) * 32_000 * envelope * sin(2 * .pi * frequency * time / Double(Audio.sampleRate)))
      }
    }
    return sound + Samples(repeating: 0, count: total - sound.count)
  }
}
