import POSIX
import Phrasing
import Scheduler
import ScreenReader
import Speech
import Synchronization

/// Runs a screen reader against a speaker, on the real clock.
///
/// The speech queue lives on the loop's thread. The interpreter goes to another whenever its work could take long, so a
/// `stop` never waits for a screen.
package final class Narrator {
  /// The loop takes the lock only while the interpreter's lane is idle, and so never waits for it.
  private final class SharedInterpreter: Sendable {
    let interpreter: Mutex<Interpreter>

    init(_ options: ScreenReader.Options) { interpreter = Mutex(Interpreter(options)) }
  }

  package private(set) var queue: SpeechQueue
  /// As the interpreter last had them.
  package private(set) var options: ScreenReader.Options
  package let offload: Offload
  package var onReply: (Reply, Recipient) -> Void = { _, _ in }
  /// Is told of faults in the engine and the device. A message never holds what was being said.
  package var onNotice: (String) -> Void = { _ in }
  /// Is given each event that takes effect, as it may be stored, and about how many bytes it holds.
  package var onEvent: ((Event, _ size: Int) -> Void)?

  private let loop: EventLoop
  private let speaker: Speaker
  private let alarm: Alarm
  private let shared: SharedInterpreter
  private let interpreting = Offload.Lane("interpreter")
  /// A short text with a pattern to try must not wait behind a long one that has been cut.
  private let phrasing = (short: Offload.Lane("short phrases"), long: Offload.Lane("long phrases"))
  /// While the interpreter has yet to find the next stop to read on to: what asked for it.
  private var readingOn: (after: Progress, demand: Demand)?
  /// For each client, how many of its requests are with the interpreter.
  private var openRequests: [ClientID: Int] = [:]
  private var playing: Item.ID?
  /// Waits for the end of the turn, so that a flood of events starts one utterance and not thousands.
  private var pending: Playback?
  private var isDeviceMissing = false
  private var isShutDown = false

  package init(options: ScreenReader.Options, speaker: Speaker, on loop: EventLoop) throws {
    self.options = options
    self.loop = loop
    self.speaker = speaker
    queue = SpeechQueue(policy: options.policy)
    shared = SharedInterpreter(options)
    offload = try Offload(on: loop)
    alarm = Alarm(on: loop)
    alarm.action = { [weak self] in self?.perform { $0.advance(to: $1) } }
    speaker.onEvent = { [weak self] in self?.handle($0) }
  }

  /// Readies the device, and the words and a worker for these languages, so that the first utterance is as quick as any.
  package func warmUp(for languages: [String]) {
    for language in languages {
      _ = options.composer.utterance("1", language: language).words
      speaker.engine.expect(options.voice.engineVoice(for: language))
    }
    speaker.prepareDevice()
  }

  /// `completion` is called once the request has had its first reply. A client's requests keep their order.
  package func submit(_ submission: Submission, as id: RequestID, then completion: @escaping () -> Void = {}) {
    let (request, client, isRecorded) = (submission.request, id.client, onEvent != nil)
    let interpret = { @Sendable (interpreter: inout Interpreter) in
      let stored = isRecorded ? request.validEvent.flatMap(interpreter.storable) : nil
      return (response: interpreter.respond(to: request), stored: stored)
    }
    let carryOut = { [weak self] (response: Response, stored: Event?) in
      guard let self, !isShutDown else { return }
      if let stored { onEvent?(stored, submission.size) }
      perform { $0.handle(response, to: id, at: $1) }
      completion()
    }

    let standsAlone = request.validEvent?.standsAlone ?? true
    if submission.isBrief, standsAlone, openRequests[client] == nil {
      // It needs only the settings, so it need not wait for the interpreter that has the screen.
      var interpreter = Interpreter(options)
      let (response, stored) = interpret(&interpreter)
      return carryOut(response, stored)
    }
    openRequests[client, default: 0] += 1
    withInterpreter(isBrief: submission.isBrief, interpret) { [weak self] result in
      self?.openRequests[client] = self?.openRequests[client].flatMap { $0 > 1 ? $0 - 1 : nil }
      carryOut(result.response, result.stored)
    }
  }

  package func endOfInput(from client: ClientID) {
    let wasPaused = queue.isPaused
    perform { $0.endOfInput(from: client, at: $1) }
    if wasPaused, !queue.isPaused { onEvent?(.resume, 0) }
  }

  package func unsubscribe(_ client: ClientID) { queue.unsubscribe(client) }

  /// Takes new settings. Speech that is under way goes on as it was.
  package func reconfigure(
    _ options: ScreenReader.Options, device: @escaping () throws -> any AudioDevice,
    then completion: @escaping () -> Void
  ) {
    speaker.releaseDevice(replacingWith: device)
    withInterpreter(isBrief: false) {
      $0.options = options
    } then: {
      completion()
    }
  }

  package func shutDown() {
    isShutDown = true
    perform { $0.shutDown(at: $1) }
    speaker.releaseDevice()
  }

  /// Brief work on a small screen is done on the spot, which spares it the wait for another thread to wake.
  private func withInterpreter<Result: Sendable>(
    isBrief: Bool, _ work: @escaping @Sendable (inout Interpreter) -> Result,
    then completion: @escaping (Result) -> Void
  ) {
    let job = { @Sendable [shared] in shared.interpreter.withLock { (result: work(&$0), options: $0.options) } }
    let finish = { [weak self] (done: (result: Result, options: ScreenReader.Options)) in
      self?.options = done.options
      self?.queue.policy = done.options.policy
      completion(done.result)
    }
    let isQuick = isBrief && interpreting.isIdle && shared.interpreter.withLock { $0.isQuick }
    if isQuick { finish(job()) } else { offload.run(in: interpreting, job, then: finish) }
  }

  private func perform(_ step: (inout SpeechQueue, Duration) -> [Effect]) {
    for effect in step(&queue, loop.now) {
      switch effect {
      case .play(let playback):
        pending = playback
        loop.afterTurn { [weak self] in self?.playPending() }
      case .silence:
        (playing, pending) = (nil, nil)
        speaker.stop()
      case .pause: speaker.pause()
      case .resume: speaker.resume()
      case .reply(let reply, let recipient): onReply(reply, recipient)
      }
    }
    alarm.deadline = queue.deadline
    if let readingOn, !queue.readsOn(after: readingOn.after) { self.readingOn.take()?.demand.end() }
  }

  private func playPending() {
    guard let playback = pending.take() else { return }
    playing = playback.id
    speaker.play(playback.programme(with: phrases(of: playback)))
  }

  private func phrases(of playback: Playback) -> PhraseSource {
    let verbalizer = options.composer.verbalizer
    guard playback.utterance?.effort ?? 0 > Utterance.slightEffort else {
      return playback.phrases(pronouncedBy: verbalizer)
    }
    let isLong = playback.utterance?.written.size ?? 0 > Utterance.slightEffort
    let feed = PhraseFeed(
      playback, pronouncedBy: verbalizer, offload: offload, lane: isLong ? phrasing.long : phrasing.short)
    feed.onReady = { [weak speaker] in speaker?.phraseIsReady() }
    return PhraseSource(feed.next)
  }

  /// The speaker may be in the middle of a call of ours, so the queue hears of it when that is over.
  private func handle(_ event: Speaker.Event) {
    let id = playing ?? 0
    let progress: [Progress]
    switch event {
    case .started: progress = [.started(id)]
    case .finished: progress = [.finished(id)]
    case .engineFailed(let fault):
      onNotice("\(fault)")
      progress = [.failed(id, .engineFailed)]
    case .deviceLost:
      note(missing: "the audio device was lost")
      progress = [.device(.unavailable), .failed(id, .deviceLost)]
    case .device(let fault):
      note(missing: fault.map { "\($0)" })
      progress = [.device(fault == nil ? .ready : .unavailable)]
    }
    loop.afterTurn { [weak self] in
      for step in progress { self?.report(step) }
    }
  }

  private func report(_ progress: Progress) {
    guard queue.readsOn(after: progress) else { return perform { $0.handle(progress, at: $1) } }
    // A `stop` can overtake this, and the focus must then stay on the last stop that was heard.
    let demand = Demand()
    readingOn = (progress, demand)
    withInterpreter(isBrief: true) {
      demand.isOver ? [] : $0.readOn()
    } then: { [weak self] next in
      self?.perform { $0.handle(progress, readingOn: next, at: $1) }
    }
  }

  private func note(missing fault: String?) {
    guard isDeviceMissing != (fault != nil) else { return }
    isDeviceMissing = fault != nil
    onNotice(
      fault.map { "\($0). Keeping time in silence, and trying again at each utterance" } ?? "the audio device is back")
  }
}
