/// How a piece of text differs in sound from the voice that says it. Each is a factor.
package struct Prosody: Hashable, Sendable {
  package static let pitches: ClosedRange<Double> = 0...2
  package static let rates: ClosedRange<Float> = 0.25...4
  /// A text may not be much louder than its listener has chosen.
  package static let volumes: ClosedRange<Float> = 0...1.5

  package var pitch: Double?
  package var rate: Float = 1
  package var volume: Float = 1

  package init(pitch: Double? = nil) { self.pitch = pitch }
}
