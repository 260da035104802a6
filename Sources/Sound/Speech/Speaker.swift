import POSIX
import Support

/// Something to be heard: samples, then words, then samples.
package struct Programme {
  package let lead: Samples
  package let phrases: PhraseSource
  package let tail: Samples

  package init(lead: Samples, phrases: PhraseSource, tail: Samples) {
    self.lead = lead
    self.phrases = phrases
    self.tail = tail
  }

  /// All of it at once, without a device.
  package func render(by engine: Engine) throws -> Samples {
    lead + (try Synthesis.complete(phrases, by: engine).samples) + tail
  }
}

/// Streams speech from the engine to a device in real time, and can cut it at any moment.
package final class Speaker {
  package enum Event {
    case started
    case finished
    case engineFailed(any Error)
    case deviceLost
    /// The device has been opened, or has failed to open and time is being kept in silence.
    case device((any Error)?)
  }

  /// No event of a programme comes after it has been stopped or replaced.
  package var onEvent: (Event) -> Void = { _ in }
  package let engine: Engine
  private let loop: EventLoop
  private let player: Player
  private let watchdog: Alarm
  private var synthesis: Synthesis?
  private var watch: Watch?
  private var tail: Samples = []
  /// Workers that were cut. Ending one takes a core that the next needs, so they are kept until it has been heard.
  private var spent: [Descriptor] = []
  private let housekeeping: Alarm

  package init(engine: Engine, on loop: EventLoop, open: @escaping () throws -> any AudioDevice) {
    self.engine = engine
    self.loop = loop
    player = Player(on: loop, open: open)
    watchdog = Alarm(on: loop)
    housekeeping = Alarm(on: loop)
    player.onEvent = { [weak self] in self?.handle($0) }
    watchdog.action = { [weak self] in self?.pump { try $0.recover() } }
    housekeeping.action = { [weak self] in
      self?.spent = []
      engine.replenish()
    }
  }

  package func play(_ programme: Programme) {
    stop()
    do {
      synthesis = try Synthesis(of: programme.phrases, by: engine)
    } catch {
      return onEvent(.engineFailed(error))
    }
    tail = programme.tail
    housekeeping.deadline = loop.now + .milliseconds(5)
    player.begin()
    if !programme.lead.isEmpty { player.append(programme.lead, isLast: false) }
    pump()
  }

  package func stop() {
    player.stop()
    retire()
  }

  /// The programme's source has a phrase that it did not have when it was last asked.
  package func phraseIsReady() {
    if synthesis?.isAwaitingPhrase == true { pump { try $0.advance() } }
  }

  package func pause() { player.pause() }
  package func resume() { player.resume() }

  /// Opens the device ahead of need, which also shows whether it can be opened.
  package func prepareDevice() { player.prepareDevice() }

  /// Closes the device if it is idle. With `open`, another is used from then on.
  package func releaseDevice(replacingWith open: (() throws -> any AudioDevice)? = nil) {
    player.open = open ?? player.open
    player.release()
  }

  private func handle(_ event: Player.Event) {
    switch event {
    case .started: onEvent(.started)
    case .finished: onEvent(.finished)
    case .device(let fault): onEvent(.device(fault))
    case .hungry: if watch?.interest.isEmpty != false { pump() }
    case .deviceLost:
      retire()
      onEvent(.deviceLost)
    }
  }

  /// Moves what the worker has made to the player, as far as the player wants it.
  private func pump(after step: (Synthesis) throws -> Void = { _ in }) {
    guard let current = synthesis else { return }
    do {
      try step(current)
      while synthesis === current, player.isHungry, try current.isComplete || current.receive() {
        guard !current.isComplete else {
          retire()
          return player.append(tail, isLast: true)
        }
        player.append(current.takeSamples(), isLast: false)
      }
    } catch {
      stop()
      return onEvent(.engineFailed(error))
    }
    guard synthesis === current, let worker = current.worker else { return }
    if watch?.descriptor !== worker { watch = Watch(worker, on: loop) { [weak self] _ in self?.pump() } }
    let expectsSamples = player.isHungry && !current.isAwaitingPhrase
    watch?.interest = expectsSamples ? .readable : []
    watchdog.deadline = expectsSamples ? loop.now + Engine.patience : nil
  }

  private func retire() {
    if let worker = synthesis?.worker {
      spent = spent.suffix(1) + [worker]
      housekeeping.deadline = housekeeping.deadline ?? loop.now + .milliseconds(5)
    }
    (synthesis, watch, watchdog.deadline) = (nil, nil, nil)
  }
}
