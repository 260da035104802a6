import Dispatch
import POSIX
import Support
import Synthesis

/// Opens and closes the device, gives up on one that does not answer, and keeps time in silence while there is none.
final class DeviceKeeper {
  private enum State {
    case closed
    case opening
    case open(capacity: Int)
    case standingIn
  }

  /// A device that takes samples and plays none for this long counts as lost.
  static let longestStall: Duration = .seconds(5)
  private static let longestOpening: Duration = .seconds(2)
  /// A thread that has owed an answer for longer may never give it, so the next device gets another.
  private static let longestCall: Duration = .milliseconds(250)
  private static let bufferOfSilence: Duration = .seconds(1)
  private static let mostStuckThreads = 8
  /// How long the device has to close, when the program ends.
  private static let shutdownTimeout: DispatchTimeInterval = .milliseconds(500)
  private static let noAnswer = Unavailable(
    "the audio device does not answer", remedy: "restart the sound server, or choose another with --device")

  /// Is told when an attempt to open the device has come to something, with its fault if it failed.
  var onOpening: ((any Error)?) -> Void = { _ in }
  var opener: DeviceOpener
  private let rate: SampleRate
  private let offload: Offload
  private let loop: EventLoop
  private let watchdog: Alarm
  private var thread: DeviceThread
  private var stuckThreads: [DeviceThread] = []
  private var state = State.closed
  /// Whether the thread has been asked to open a device, and not yet to close it.
  private var mayHoldDevice = false
  /// Tells the answers of the present device from those of one that was given up.
  private var generation = 0
  private var pendingCompletion: ((WriteResult) -> Void)?

  init(rate: SampleRate, offload: Offload, on loop: EventLoop, opener: @escaping DeviceOpener) {
    self.rate = rate
    self.offload = offload
    self.loop = loop
    self.opener = opener
    thread = DeviceThread(offload: offload, on: loop)
    watchdog = Alarm(on: loop)
    watchdog.action = { [weak self] in self?.giveUpWaiting() }
  }

  var isClosed: Bool { if case .closed = state { true } else { false } }

  /// How many samples the device holds, or `nil` while no offer can be made.
  var capacity: Int? {
    guard pendingCompletion == nil else { return nil }
    return switch state {
    case .closed, .opening: nil
    case .open(let capacity): capacity
    case .standingIn: rate.sampleCount(in: Self.bufferOfSilence)
    }
  }

  /// Opens the device unless it is open. One that could not be opened is tried again.
  func open() {
    switch state {
    case .open, .opening: return
    case .closed, .standingIn: close()
    }
    guard replaceThreadIfStuck() else { return standIn(because: Self.noAnswer) }
    (state, mayHoldDevice, watchdog.deadline) = (.opening, true, loop.now + Self.longestOpening)
    thread.open(with: opener, rate: rate) { [weak self, generation] result in
      if self?.generation == generation { self?.noteOpening(result) }
    }
  }

  /// `completion` is called later, unless the device is closed first.
  func offer(_ samples: Samples, then completion: @escaping (WriteResult) -> Void) {
    pendingCompletion = completion
    let answer = { [weak self, generation] (result: WriteResult) in
      if self?.generation == generation { self?.finishOffer(result) }
    }
    guard case .open = state else { return loop.afterTurn { answer(WriteResult(taken: samples.count)) } }
    watchdog.deadline = loop.now + Self.longestStall
    thread.offer(samples, then: answer)
  }

  func discard(unheard: Int) {
    if case .open = state { thread.discard(unheard: unheard) }
  }

  func close() {
    guard !isClosed else { return }
    if mayHoldDevice { thread.close() }
    mayHoldDevice = false
    generation += 1
    (state, pendingCompletion, watchdog.deadline) = (.closed, nil, nil)
  }

  /// A program that ends in the middle of a call to a sound server's library can crash in it.
  func closeAndWait() {
    close()
    thread.waitUntilIdle(for: Self.shutdownTimeout)
  }

  /// Says whether there is a thread to use. The same one is best: a card cannot be opened until it has been closed.
  private func replaceThreadIfStuck() -> Bool {
    stuckThreads.removeAll { $0.silentSince == nil }
    guard let since = thread.silentSince, loop.now - since > Self.longestCall else { return true }
    guard stuckThreads.count < Self.mostStuckThreads else { return false }
    stuckThreads.append(thread)
    thread = DeviceThread(offload: offload, on: loop)
    return true
  }

  /// A device that opens after the watchdog has given up is still used.
  private func noteOpening(_ result: Result<Int, any Error>) {
    watchdog.deadline = nil
    switch result {
    case .failure(let fault):
      standIn(because: fault)
    case .success(let capacity):
      state = .open(capacity: capacity)
      onOpening(nil)
    }
  }

  private func standIn(because fault: any Error) {
    state = .standingIn
    onOpening(fault)
  }

  private func finishOffer(_ result: WriteResult) {
    watchdog.deadline = nil
    pendingCompletion.take()?(result)
  }

  private func giveUpWaiting() {
    if case .opening = state { standIn(because: Self.noAnswer) } else { finishOffer(WriteResult(fault: .gone)) }
  }
}

/// Opens a device and closes it, or throws the reason why it cannot be used.
package func tryDevice(at rate: SampleRate, opener: @escaping DeviceOpener) throws {
  let loop = try EventLoop()
  let keeper = DeviceKeeper(rate: rate, offload: try Offload(on: loop), on: loop, opener: opener)
  var fault: (any Error)?
  keeper.onOpening = { fault = $0 }
  keeper.open()
  loop.run { keeper.capacity != nil }
  keeper.closeAndWait()
  if let fault { throw fault }
}
