import AudioOutput
import POSIX
import ScreenReader
import Synchronization
import UITree

/// Runs a screen reader against a speaker, on the real clock.
///
/// The speech queue lives on the loop's thread. The interpreter goes to another whenever its work could take long, so a
/// `stop` never waits for a screen.
package final class LiveReader: RequestTaker {
  /// The loop takes the lock only while the interpreter's lane is idle, and so never waits for it.
  private final class SharedInterpreter: Sendable {
    let interpreter: Mutex<Interpreter>

    init(_ options: ScreenReader.Options) { interpreter = Mutex(Interpreter(options)) }
  }

  package private(set) var queue: SpeechQueue
  /// A copy of the interpreter's options, as of its last request.
  package private(set) var options: ScreenReader.Options
  package let offload: Offload
  package var onReply: (Reply, Recipient) -> Void = { _, _ in }
  package var onMilestone: (Milestone, RequestID) -> Void = { _, _ in }
  package var onAction: (Action) -> Void = { _ in }
  /// Is told of faults in the engine and the device. A message never holds what was being said.
  package var onNotice: (String) -> Void = { _ in }
  /// Is given each event that takes effect, as it may be stored, and about how many bytes it holds.
  package var onEvent: ((Event, _ size: Int) -> Void)?
  /// Whether that includes direct speech, which can be every key that the listener presses.
  package var storesDirectSpeech: Bool = false
  /// Opens a device that a `set` or a reload names.
  package var openerForDevice: (String) -> DeviceOpener = ALSADevice.opener

  /// A copy of the interpreter's, like `options`.
  private var secretsSeen = SecretsSeen()
  private let loop: EventLoop
  private let sound: LiveSound
  private let alarm: Alarm
  private let shared: SharedInterpreter
  private let interpreting = Offload.Lane("interpreter")
  /// The progress that asked for the next stop of a `readAll`, while the interpreter looks for that stop.
  private var readingOn: (after: Progress, cancellation: Cancellation)?
  /// How many of each client's requests the interpreter has yet to answer.
  private var requestsWithInterpreter: [ClientID: Int] = [:]
  private var isShutDown = false

  package init(options: ScreenReader.Options, speaker: Speaker, on loop: EventLoop) throws {
    self.options = options
    self.loop = loop
    queue = SpeechQueue(options)
    shared = SharedInterpreter(options)
    offload = try Offload(on: loop)
    sound = LiveSound(speaker: speaker, verbalizer: options.composer.verbalizer, offload: offload, on: loop)
    alarm = Alarm(on: loop)
    alarm.action = { [weak self] in self?.perform { $0.advance(to: $1) } }
    sound.onProgress = { [weak self] in self?.report($0) }
    sound.onNotice = { [weak self] in self?.onNotice($0) }
  }

  /// Readies the device, the words and the synthesizer, so that the first utterance is as quick as any.
  package func warmUp(for languages: [String]) {
    for language in languages {
      options.composer.load(language)
      sound.speaker.synthesizer.prepare(options.voice, for: language)
    }
    sound.speaker.prepareDevice()
  }

  package func submit(_ submission: Submission, as id: RequestID, then completion: @escaping () -> Void = {}) {
    let (request, client) = (submission.request, id.client)
    let isRecorded = onEvent != nil && (storesDirectSpeech || request.validEvent?.isDirect != true)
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

    let mayAnswerKioskKey = options.keypad != nil && request.validEvent?.mayAnswerKey == true
    let standsAlone = request.validEvent?.standsAlone != false && !mayAnswerKioskKey
    if submission.isBrief, standsAlone, requestsWithInterpreter[client] == nil {
      // The request needs only the settings and the secrets, so it need not wait for the interpreter that has the screen.
      var interpreter = Interpreter(options, knowing: secretsSeen)
      let (response, stored) = interpret(&interpreter)
      return carryOut(response, stored)
    }
    requestsWithInterpreter[client, default: 0] += 1
    withInterpreter(isBrief: submission.isBrief, size: submission.size, interpret) { [weak self] result in
      self?.noteInterpreted(for: client)
      carryOut(result.response, result.stored)
    }
  }

  /// Looks at the screen and the focus, as they are after all that has been submitted.
  package func inspect<Result: Sendable>(
    _ look: @escaping @Sendable (Cursor) -> Result, then completion: @escaping (Result) -> Void
  ) {
    withInterpreter(isBrief: false, { look($0.cursor) }, then: completion)
  }

  package func endOfInput(from client: ClientID) {
    let wasPaused = queue.isPaused
    perform { $0.endOfInput(from: client, at: $1) }
    if wasPaused, !queue.isPaused { onEvent?(.resume, 0) }
  }

  package func unsubscribe(_ client: ClientID) { queue.unsubscribe(client) }

  /// Takes new settings. Speech that is under way goes on.
  package func reconfigure(_ options: ScreenReader.Options, then completion: @escaping () -> Void) {
    withInterpreter(isBrief: false) {
      $0.reconfigure(options)
      return ($0.policy, $0.options.output)
    } then: { [weak self] policy, output in
      self?.perform { queue, _ in queue.reconfigure(policy: policy, output: output) }
      completion()
    }
  }

  package func shutDown() {
    isShutDown = true
    perform { $0.shutDown(at: $1) }
    sound.speaker.closeDevice()
  }

  /// Brief work on a small screen is done on the spot, which spares it the wait for another thread to wake.
  private func withInterpreter<Result: Sendable>(
    isBrief: Bool, size: Int = 0, _ work: @escaping @Sendable (inout Interpreter) -> Result,
    then completion: @escaping (Result) -> Void
  ) {
    let job = { @Sendable [shared] in
      shared.interpreter.withLock { (result: work(&$0), options: $0.options, secrets: $0.cursor.secretsSeen) }
    }
    let finish = { [weak self] (done: (result: Result, options: ScreenReader.Options, secrets: SecretsSeen)) in
      self?.options = done.options
      self?.secretsSeen = done.secrets
      self?.sound.verbalizer = done.options.composer.verbalizer
      completion(done.result)
    }
    let isQuick = isBrief && interpreting.isIdle && shared.interpreter.withLock { $0.isQuick }
    if isQuick { finish(job()) } else { offload.run(in: interpreting, size: size, job, then: finish) }
  }

  private func perform(_ step: (inout SpeechQueue, Duration) -> [Effect]) {
    for effect in step(&queue, loop.now) {
      switch effect {
      case .play(let playback): sound.play(playback)
      case .silence: sound.silence()
      case .pause: sound.speaker.pause()
      case .resume: sound.speaker.resume()
      case .changeVolume(let volume): sound.changeVolume(to: volume)
      case .changeDevice(let name): sound.speaker.changeDevice(to: openerForDevice(name))
      case .act(let action): onAction(action)
      case .milestone(let milestone, let request): onMilestone(milestone, request)
      case .reply(let reply, let recipient): onReply(reply, recipient)
      }
    }
    alarm.deadline = queue.deadline
    cancelReadingOnIfOvertaken()
  }

  private func cancelReadingOnIfOvertaken() {
    guard let readingOn, !queue.readsOn(after: readingOn.after) else { return }
    readingOn.cancellation.cancel()
    self.readingOn = nil
  }

  private func noteInterpreted(for client: ClientID) {
    let left = requestsWithInterpreter[client, default: 1] - 1
    requestsWithInterpreter[client] = left > 0 ? left : nil
  }

  private func report(_ progress: Progress) {
    guard queue.readsOn(after: progress) else { return perform { $0.handle(progress, at: $1) } }
    // A `stop` can overtake this, and the focus must then stay on the last stop that was heard.
    let cancellation = Cancellation()
    readingOn = (progress, cancellation)
    withInterpreter(isBrief: true) {
      cancellation.isCancelled ? [] : $0.readOn()
    } then: { [weak self] next in
      self?.perform { $0.handle(progress, readingOn: next, at: $1) }
    }
  }
}
