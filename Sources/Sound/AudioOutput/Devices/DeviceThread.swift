import Dispatch
import POSIX
import Synchronization
import Synthesis

/// Makes the calls to one device at a time, in order, on a thread that can wait for ever without holding up the loop.
final class DeviceThread {
  private final class Slot: Sendable {
    let device = Mutex<(any AudioDevice)?>(nil)
  }

  /// Since when a call has been waiting, with none returning.
  private(set) var silentSince: Duration?
  private let slot = Slot()
  private let lane = Offload.Lane("audio device")
  private let offload: Offload
  private let loop: EventLoop

  init(offload: Offload, on loop: EventLoop) {
    self.offload = offload
    self.loop = loop
  }

  /// `completion` is given the device's capacity.
  func open(
    with opener: @escaping DeviceOpener, rate: SampleRate, then completion: @escaping (Result<Int, any Error>) -> Void
  ) {
    run(then: completion) { device in
      let opened = Result { try opener(rate) }
      device = try? opened.get()
      return opened.map(\.capacity)
    }
  }

  func offer(_ samples: Samples, then completion: @escaping (WriteResult) -> Void) {
    run(then: completion) { $0?.tryWrite(samples) ?? WriteResult(fault: .gone) }
  }

  func discard(unheard: Int) { run { $0?.discard(unheard: unheard) } }

  func close() { run { $0 = nil } }

  func waitUntilIdle(for time: DispatchTimeInterval) {
    let isIdle = DispatchSemaphore(value: 0)
    run { _ in _ = isIdle.signal() }
    _ = isIdle.wait(timeout: .now() + time)
  }

  private func run(_ call: @escaping @Sendable (inout (any AudioDevice)?) -> Void) { run(then: { _ in }, call) }

  private func run<Answer: Sendable>(
    then completion: @escaping (Answer) -> Void, _ call: @escaping @Sendable (inout (any AudioDevice)?) -> Answer
  ) {
    silentSince = silentSince ?? loop.now
    offload.runSlowly(in: lane) { [slot] in
      slot.device.withLock { call(&$0) }
    } then: { [weak self] answer in
      if let self { silentSince = lane.isIdle ? nil : loop.now }
      completion(answer)
    }
  }
}

extension AudioDevice {
  fileprivate func tryWrite(_ samples: Samples) -> WriteResult {
    var result = WriteResult()
    do {
      if !samples.isEmpty { result.taken = try write(samples) }
      result.delay = try delay()
    } catch {
      result.fault = error
      if error != .gone { discard(unheard: 0) }
    }
    return result
  }
}
