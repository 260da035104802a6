import POSIX
import Synthesis

/// Writes to a file just what a listener would have heard, cuts included.
package final class WAVDevice: AudioDevice {
  /// A daemon can be idle for days.
  private static let longestSilence: Duration = .seconds(1)
  /// About twenty-five minutes of sound.
  private static let mostWaitingBytes = Int.megabytes(64)

  package let capacity: Int
  private let writer: WAVWriter
  private let output: BackgroundOutput
  /// Held back, since a cut may yet discard it.
  private var recent: Samples = []
  private var quietSince: SuspendingClock.Instant?

  /// After a fault it is a device that has gone.
  package init(writer: WAVWriter, onFault: @escaping @Sendable (BackgroundOutput.Fault) -> Void) {
    self.writer = writer
    capacity = writer.rate.sampleCount(in: .seconds(1))
    output = BackgroundOutput(to: writer.file.number, capacity: Self.mostWaitingBytes, onFault: onFault)
  }

  package var hasFailed: Bool { output.hasFailed }

  /// Says whether the file is whole.
  package func finish() -> Bool { output.finish() }

  package func write(_ samples: ArraySlice<Int16>) throws(DeviceFault) -> Int {
    guard !output.hasFailed else { throw .gone }
    recent += (quietSince.map { writer.rate.silence(min(.now - $0, Self.longestSilence)) } ?? []) + samples
    quietSince = nil
    keep(allBut: capacity)
    return samples.count
  }

  package func delay() -> Int { 0 }

  package func discard(unheard: Int) {
    keep(allBut: unheard)
    recent = []
    quietSince = quietSince ?? .now
  }

  private func keep(allBut count: Int) {
    guard recent.count > count else { return }
    let heard = Samples(recent.dropLast(count))
    recent = recent.suffix(count)
    output.add(size: heard.count * MemoryLayout<Int16>.size) { [writer] () throws(SystemError) in
      try writer.append(heard)
    }
  }
}
