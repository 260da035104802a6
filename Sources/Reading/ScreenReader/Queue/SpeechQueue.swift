import Scheduler
import Support

/// The half of a screen reader that knows the time: it schedules what an interpreter wants said, and reports on it.
///
/// It never looks inside a text or a screen, so each call takes a time that the queue's own limit bounds.
package struct SpeechQueue: Sendable {
  private var scheduler: Scheduler
  private var tracker: SpeechTracker
  private var device = DeviceState.ready
  /// The client whose leaving ends the pause.
  private var pauser: ClientID?
  /// While reading on: who asked, and the utterance after which the next stop is due.
  private var readingOn: (request: RequestID, id: Item.ID)?
  /// The last title or announcement.
  private var lastMessage: Speech?

  package init(_ options: ScreenReader.Options) {
    scheduler = Scheduler(policy: options.policy(on: nil))
    tracker = SpeechTracker(output: options.output)
  }

  package var isPaused: Bool { scheduler.isPaused }
  package var isQuiet: Bool { scheduler.current == nil && scheduler.waiting.isEmpty }

  /// When `advance` must next be called, if nothing else happens first.
  package var deadline: Duration? { scheduler.deadline }

  package mutating func reconfigure(policy: Policy, output: OutputSettings) -> [Effect] {
    scheduler.policy = policy
    tracker.change(to: output, playing: scheduler.current?.id)
    return tracker.takeEffects()
  }

  package mutating func handle(_ response: Response, to request: RequestID, at now: Duration) -> [Effect] {
    switch response {
    case .refused(let message):
      tracker.reply(.error(message), to: request)
    case .accepted(let instructions, let warnings, let ofInterpreter):
      tracker.hold(request)
      for instruction in instructions { follow(instruction, for: request, at: now) }
      tracker.reply(.accepted(warnings: warnings, isPaused: isPaused), to: request)
      if let ofInterpreter { tracker.reply(.status(status(with: ofInterpreter)), to: request) }
      settle(at: now)
      tracker.release(request)
    }
    return tracker.takeEffects()
  }

  /// Whether this progress calls for the next stop, which the interpreter's `readOn` gives.
  package func readsOn(after progress: Progress) -> Bool {
    if case .finished(let id) = progress { readingOn?.id == id } else { false }
  }

  package mutating func handle(_ progress: Progress, readingOn next: [Instruction] = [], at now: Duration) -> [Effect] {
    switch progress {
    case .started(let id):
      tracker.started(id, at: now)
    case .marks(let id, let count):
      tracker.passedMarks(count, in: id)
    case .finished(let id):
      scheduler.finished(id, at: now)
      if let readingOn, readingOn.id == id {
        for instruction in next { follow(instruction, for: readingOn.request, at: now) }
      }
    case .failed(let id, let reason):
      scheduler.failed(id, reason)
    case .device(let state):
      if state != device { tracker.broadcast(.device(state), for: nil) }
      device = state
    }
    return advance(to: now)
  }

  package mutating func advance(to now: Duration) -> [Effect] {
    settle(at: now)
    return tracker.takeEffects()
  }

  /// A client can send no more, so a pause that it began could never end. Its speech goes on.
  package mutating func endOfInput(from client: ClientID, at now: Duration) -> [Effect] {
    if pauser == client { scheduler.resume() }
    scheduler.releaseHolds(involving: client)
    return advance(to: now)
  }

  package func isSubscribed(_ client: ClientID) -> Bool { tracker.subscribers.contains(client) }

  package mutating func unsubscribe(_ client: ClientID) { tracker.subscribers.remove(client) }

  /// Ends every utterance with a report.
  package mutating func shutDown(at now: Duration) -> [Effect] {
    scheduler.arrive(.stop(key: nil), with: [], as: .shutdown, at: now)
    return advance(to: now)
  }

  private mutating func follow(_ instruction: Instruction, for request: RequestID, at now: Duration) {
    switch instruction {
    case .say(let speeches, let arrival, let reason):
      var items: [Item] = []
      for speech in speeches { items.append(item(for: speech, after: items.last, in: request)) }
      scheduler.arrive(arrival, with: items, as: reason, at: now)
    case .repeatMessage(let voice):
      // Otherwise a patient policy would say it once more after this.
      if let announcement = lastMessage?.announcement { scheduler.withdraw(announcement, .repeat) }
      follow(.say([lastMessage?.repeated(in: voice) ?? .boundary(in: voice)], .move, .repeat), for: request, at: now)
    case .forgetMessage: lastMessage = nil
    case .changeOutput(let output): tracker.change(to: output, playing: scheduler.current?.id)
    case .changePolicy(let policy): scheduler.policy = policy
    case .pause:
      pauser = request.client
      scheduler.pause()
    case .resume: scheduler.resume()
    case .sayDirectly(let speech): scheduler.arrive(direct: item(for: speech, after: nil, in: request))
    case .stopDirect(let clients, let dropsWaiting): scheduler.stop(clients, andDropWaiting: dropsWaiting)
    case .holdDirect(let clients): scheduler.hold(clients, for: request.client)
    case .releaseDirect(let clients): scheduler.release(clients)
    case .act(let action): tracker.act(action)
    // Earlier speech cannot end during a pause, so a `wait` does not wait for it.
    case .awaitEarlierSpeech: if !isPaused { tracker.holdBehindOthers(request) }
    case .subscribe: tracker.subscribers.insert(request.client)
    }
  }

  private mutating func item(for speech: Speech, after previous: Item?, in request: RequestID) -> Item {
    let item = scheduler.makeItem(speech.itemKind(after: previous?.id), announcement: speech.announcement)
    var playback = speech.playback
    playback.id = item.id
    tracker.track(playback, kind: speech.kind, isDirect: speech.isDirect, for: request)
    if speech.isMessage { lastMessage = speech }
    if speech.readsOn { readingOn = (request, item.id) }
    return item
  }

  private mutating func settle(at now: Duration) {
    for action in scheduler.advance(to: now) {
      if case .end(let id, _) = action, id == readingOn?.id { readingOn = nil }
      tracker.carryOut(action, at: now)
    }
  }

  private func status(with interpreter: Status.OfInterpreter) -> Status {
    Status(
      speaking: scheduler.current.flatMap { tracker.text(of: $0.id) }, waitingCount: scheduler.waiting.count,
      isPaused: isPaused, policy: scheduler.policy, device: device, interpreter: interpreter)
  }
}
