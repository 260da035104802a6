/// Mono, 16 bits.
package typealias Samples = [Int16]

/// How many samples make a second of sound.
package struct SampleRate: Equatable, Sendable {
  /// That of eSpeak NG's own voices. A voice with another is resampled, since one utterance can change voices.
  package static let standard: SampleRate = SampleRate(hertz: 22_050)

  package let hertz: Int

  package init(hertz: Int) { self.hertz = hertz }

  package func sampleCount(in duration: Duration) -> Int { max(0, Int(duration / .seconds(1) * Double(hertz))) }
  package func duration(of sampleCount: Int) -> Duration { .seconds(sampleCount) / hertz }
  package func silence(_ duration: Duration) -> Samples { Samples(repeating: 0, count: sampleCount(in: duration)) }
}
