import POSIX
import Support
import Synthesis

/// Streams speech from a synthesizer to a device in real time, and can cut it at any moment.
package final class Speaker {
  /// An utterance whose samples are still being made.
  private final class Job {
    let stream: any SpeechStream
    let tail: Samples
    var watch: Watch?

    init(_ stream: any SpeechStream, tail: Samples) {
      self.stream = stream
      self.tail = tail
    }
  }

  /// By then the sound is under way, and other work cannot delay it.
  private static let housekeepingDelay: Duration = .milliseconds(5)
  private static let mostRetiredStreams = 2

  /// No event of a sound comes after it has been stopped or replaced.
  package var onEvent: (SoundEvent) -> Void = { _ in }
  package let synthesizer: any Synthesizer
  /// Runs the calls to the device.
  package let offload: Offload
  private let loop: EventLoop
  private let player: Player
  private let watchdog: Alarm
  private let housekeeping: Alarm
  private var job: Job?
  /// Streams that have ended or been cut. Closing one takes a core that the next sound needs, so that is put off.
  private var retiredStreams: [Descriptor] = []

  package init(synthesizer: any Synthesizer, on loop: EventLoop, openDevice: @escaping DeviceOpener) throws {
    self.synthesizer = synthesizer
    self.loop = loop
    offload = try Offload(on: loop)
    player = Player(rate: synthesizer.sampleRate, offload: offload, on: loop, openDevice: openDevice)
    watchdog = Alarm(on: loop)
    housekeeping = Alarm(on: loop)
    player.onEvent = { [weak self] event in
      if case .deviceLost = event { self?.endJob() }
      self?.onEvent(event)
    }
    player.onRoom = { [weak self] in self?.pumpUnlessWatching() }
    watchdog.action = { [weak self] in self?.pump { try $0.recoverFromHang() } }
    housekeeping.action = { [weak self] in
      self?.retiredStreams = []
      synthesizer.catchUp()
    }
  }

  package func play(_ plan: SoundPlan) {
    stop()
    do {
      job = Job(try synthesizer.begin(plan.phrases), tail: plan.tail)
    } catch {
      return onEvent(.synthesisFailed(error))
    }
    housekeeping.deadline = loop.now + Self.housekeepingDelay
    player.begin(skipping: plan.skipped, gain: plan.gain)
    if !plan.lead.isEmpty { player.append(plan.lead, isLast: false) }
    pump()
  }

  package func stop() {
    player.stop()
    endJob()
  }

  /// The plan's source has a phrase that it did not have when it was last asked.
  package func phraseIsReady() {
    if job?.stream.isAwaitingPhrase == true { pump { try $0.takeNextPhrase() } }
  }

  package func pause() { player.pause() }
  package func resume() { player.resume() }

  /// For the rest of the sound in progress.
  package func setGain(_ gain: Double) { player.setGain(gain) }

  /// Opens the device ahead of need, which also shows whether it can be opened.
  package func prepareDevice() { player.prepareDevice() }

  /// The sound in progress goes on, on the new device.
  package func changeDevice(to openDevice: @escaping DeviceOpener) { player.changeDevice(to: openDevice) }

  /// Ends the sound, and waits a moment for the device to close.
  package func closeDevice() {
    endJob()
    player.closeDevice()
  }

  /// Pumping would put off the watchdog.
  private func pumpUnlessWatching() {
    let isWatching = job?.watch?.interest == .readable
    if !isWatching { pump() }
  }

  /// Moves what the synthesizer has made to the player, as far as the player wants it.
  private func pump(after step: (any SpeechStream) throws -> Void = { _ in }) {
    guard let current = job else { return }
    do {
      try step(current.stream)
      while job === current, player.wantsSamples, try passOnSamples(of: current) {}
    } catch {
      stop()
      return onEvent(.synthesisFailed(error))
    }
    if job === current { awaitSamples(of: current) }
  }

  /// Says whether there may be more to read at once.
  private func passOnSamples(of job: Job) throws -> Bool {
    switch try job.stream.read() {
    case .samples(let samples):
      player.append(samples, isLast: false)
      return true
    case .marks(let count):
      player.noteMarks(passed: count)
      return true
    case .notYet:
      return false
    case .end:
      endJob()
      player.append(job.tail, isLast: true)
      return false
    }
  }

  private func awaitSamples(of job: Job) {
    guard let descriptor = job.stream.descriptor else { return }
    if job.watch?.descriptor !== descriptor {
      job.watch = Watch(descriptor, on: loop) { [weak self] _ in self?.pump() }
    }
    let expectsSamples = player.wantsSamples && !job.stream.isAwaitingPhrase
    job.watch?.interest = expectsSamples ? .readable : []
    watchdog.deadline = expectsSamples ? loop.now + synthesizer.patience : nil
  }

  private func endJob() {
    if let descriptor = job?.stream.descriptor {
      retiredStreams = (retiredStreams + [descriptor]).suffix(Self.mostRetiredStreams)
      housekeeping.deadline = housekeeping.deadline ?? loop.now + Self.housekeepingDelay
    }
    (job, watchdog.deadline) = (nil, nil)
  }
}
