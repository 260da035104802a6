import LibC
import POSIX
import Support
import Synchronization
import Synthesis

/// Writes to a file just what a listener would have heard, cuts included.
package final class WAVDevice: AudioDevice {
  private struct Tail {
    /// Held back, since a cut may yet discard it.
    var samples: Samples = []
    var quietSince: SuspendingClock.Instant?
  }

  /// Longer silences are shortened to this, since a daemon can be idle for days.
  private static let longestSilence: Duration = .seconds(1)
  /// About twenty-five minutes of sound.
  private static let mostWaitingBytes = Int.megabytes(64)

  package let capacity: Int
  private let writer: WAVWriter
  private let output: BackgroundOutput
  private let tail = Mutex(Tail())

  /// After a fault in writing, the device reports itself as gone.
  package init(writer: WAVWriter, onFault: @escaping @Sendable (BackgroundOutput.Fault) -> Void) {
    self.writer = writer
    capacity = writer.rate.sampleCount(in: .seconds(1))
    output = BackgroundOutput(to: writer.file.number, capacity: Self.mostWaitingBytes, onFault: onFault)
  }

  package var opener: DeviceOpener {
    { [self] _ in
      guard output.hasFailed else { return self }
      throw Unavailable("the WAV file has ended early", remedy: "start the daemon again")
    }
  }

  /// Says whether the file is whole.
  package func finish() -> Bool { output.finish() }

  package func write(_ samples: Samples) throws(DeviceFault) -> Int {
    guard !output.hasFailed else { throw .gone }
    tail.withLock { tail in
      let quiet = tail.quietSince.take().map { min(.now - $0, Self.longestSilence) } ?? .zero
      tail.samples += writer.rate.silence(quiet) + samples
      keep(&tail.samples, allBut: capacity)
    }
    return samples.count
  }

  package func delay() -> Int { 0 }

  package func discard(unheard: Int) {
    tail.withLock { tail in
      keep(&tail.samples, allBut: unheard)
      tail = Tail(quietSince: tail.quietSince ?? .now)
    }
  }

  private func keep(_ recent: inout Samples, allBut count: Int) {
    guard recent.count > count else { return }
    let heard = Samples(recent.dropLast(count))
    recent = recent.suffix(count)
    output.add(size: heard.count * MemoryLayout<Int16>.size) { [writer] () throws(SystemError) in
      try writer.append(heard)
    }
  }
}
