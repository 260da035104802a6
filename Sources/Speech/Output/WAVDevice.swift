/// Writes to a file just what a listener would have heard, cuts included.
package final class WAVDevice: AudioDevice {
  /// A daemon can be idle for days.
  private static let longestSilence: Duration = .seconds(1)

  package let capacity: Int = Audio.sampleRate
  private let writer: WAVWriter
  /// Held back, since a cut may yet discard it.
  private var recent: Samples = []
  private var quietSince: SuspendingClock.Instant?

  package init(writer: WAVWriter) { self.writer = writer }

  package func write(_ samples: ArraySlice<Int16>) throws(DeviceFault) -> Int {
    recent += (quietSince.map { Audio.silence(min(.now - $0, Self.longestSilence)) } ?? []) + samples
    quietSince = nil
    guard keep(allBut: capacity) else { throw .gone }
    return samples.count
  }

  package func delay() -> Int { 0 }

  package func discard(unheard: Int) {
    _ = keep(allBut: unheard)
    recent = []
    quietSince = quietSince ?? .now
  }

  private func keep(allBut count: Int) -> Bool {
    guard recent.count > count else { return true }
    defer { recent = recent.suffix(count) }
    return (try? writer.append(recent.dropLast(count))) != nil
  }
}
