import AudioOutput
import Dispatch
import Support
import Synthesis

/// Plays in step with a clock, and keeps what it played. A test touches it only while its thread is at rest.
final class FakeDevice: AudioDevice, @unchecked Sendable {
  let capacity = FakeSynthesizer.rate.sampleCount(in: .milliseconds(400))
  var isUnplugged = false
  /// As PipeWire's plugin does once its server has gone.
  var alwaysUnderruns = false
  /// While this is set, a write waits for its signal.
  var freeze: DispatchSemaphore?
  private let clock: ManualClock
  private var played: Samples = []
  private var buffer: Samples = []
  private var playedUntil = Duration.zero

  init(clock: ManualClock) { self.clock = clock }

  /// Without the silence after each sound.
  var heard: Samples {
    catchUp()
    return played.filter { $0 != 0 }
  }

  func write(_ samples: Samples) throws(DeviceFault) -> Int {
    freeze?.wait()
    guard !alwaysUnderruns else { throw .underrun }
    let taken = samples.prefix(capacity - (try delay()))
    buffer += taken
    return taken.count
  }

  func delay() throws(DeviceFault) -> Int {
    guard !isUnplugged else { throw .gone }
    catchUp()
    return buffer.count
  }

  func discard(unheard: Int) {
    catchUp()
    buffer = []
  }

  private func catchUp() {
    let count = min(buffer.count, Int(((clock.now - playedUntil) / FakeSynthesizer.rate.duration(of: 1)).rounded()))
    played += buffer.prefix(count)
    buffer.removeFirst(count)
    playedUntil = clock.now
  }
}
