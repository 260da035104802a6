import Documents
import Scheduler
import Support

/// The half of a screen reader that knows the time: it schedules what an interpreter wants said, and reports on it.
///
/// It never looks inside a text or a screen, so each call takes a time that the queue's own limit bounds.
package struct SpeechQueue: Sendable {
  private var scheduler: Scheduler
  private var ledger = Ledger()
  private var device = DeviceState.ready
  /// The client whose leaving ends the pause.
  private var pauser: ClientID?
  /// While reading on: who asked, and the utterance after which the next stop is due.
  private var reading: (origin: Origin, id: Item.ID)?

  package init(policy: Policy) { scheduler = Scheduler(policy: policy) }

  package var policy: Policy {
    get { scheduler.policy }
    set { scheduler.policy = newValue }
  }

  package var isPaused: Bool { scheduler.isPaused }
  package var isQuiet: Bool { scheduler.current == nil && scheduler.waiting.isEmpty }

  /// When `advance` must next be called, if nothing else happens first.
  package var deadline: Duration? { scheduler.deadline }

  package mutating func handle(_ response: Response, from client: ClientID, at now: Duration) -> [Effect] {
    let origin = Origin(client: client, line: response.line, tag: response.tag)
    if let error = response.error {
      ledger.reply(.error(error), to: origin, at: now)
      return ledger.takeEffects()
    }
    ledger.hold(origin)
    for instruction in response.instructions { follow(instruction, from: origin, at: now) }
    ledger.reply(.accepted(warnings: response.warnings, isPaused: isPaused), to: origin, at: now)
    if let status = response.status { ledger.reply(.status(self.status(with: status)), to: origin, at: now) }
    settle(at: now)
    ledger.release(origin, at: now)
    return ledger.takeEffects()
  }

  /// Whether this progress calls for the next stop, which the interpreter's `readOn` gives.
  package func readsOn(after progress: Progress) -> Bool {
    if case .finished(let id) = progress { reading?.id == id } else { false }
  }

  package mutating func handle(_ progress: Progress, readingOn next: [Instruction] = [], at now: Duration) -> [Effect] {
    switch progress {
    case .started(let id):
      ledger.started(id, at: now)
    case .finished(let id):
      scheduler.finished(id, at: now)
      if let reading, reading.id == id {
        for instruction in next { follow(instruction, from: reading.origin, at: now) }
      }
    case .failed(let id, let reason):
      scheduler.failed(id, reason)
    case .device(let state):
      if state != device { ledger.broadcast(.device(state), for: nil, at: now) }
      device = state
    }
    return advance(to: now)
  }

  package mutating func advance(to now: Duration) -> [Effect] {
    settle(at: now)
    return ledger.takeEffects()
  }

  /// A client can send no more, so a pause that it began could never end. Its speech goes on.
  package mutating func endOfInput(from client: ClientID, at now: Duration) -> [Effect] {
    if pauser == client { scheduler.resume() }
    return advance(to: now)
  }

  package func isSubscribed(_ client: ClientID) -> Bool { ledger.subscribers.contains(client) }

  package mutating func unsubscribe(_ client: ClientID) { ledger.subscribers.remove(client) }

  /// Ends every utterance with a report.
  package mutating func shutDown(at now: Duration) -> [Effect] {
    scheduler.arrive(.stop(key: nil), with: [], as: .shutdown, at: now)
    return advance(to: now)
  }

  private mutating func follow(_ instruction: Instruction, from origin: Origin, at now: Duration) {
    switch instruction {
    case .say(let speeches, let arrival, let reason):
      var items: [Item] = []
      for speech in speeches { items.append(open(speech, after: items.last, for: origin, at: now)) }
      scheduler.arrive(arrival, with: items, as: reason, at: now)
    case .pause:
      pauser = origin.client
      scheduler.pause()
    case .resume: scheduler.resume()
    case .subscribe: ledger.subscribers.insert(origin.client)
    }
  }

  private mutating func open(_ speech: Speech, after previous: Item?, for origin: Origin, at now: Duration) -> Item {
    let kind: Item.Kind =
      switch speech.kind {
      case .title: .title
      case .focus: .focus
      case .hint: .hint(after: previous?.id ?? 0)
      case .value: .value
      case .scroll: .scroll
      case .echo: .echo
      case .announcement: .announcement(speech.priority)
      }
    var item = scheduler.makeItem(kind)
    (item.key, item.text, item.length) = (speech.key, speech.text, speech.length)
    item.expiry = speech.expires.map { now + $0 }
    let playback = Playback(id: item.id, tone: speech.tone, utterance: speech.utterance, voice: speech.voice)
    ledger.open(playback, kind: speech.kind, for: origin)
    if speech.readsOn { reading = (origin, item.id) }
    return item
  }

  private mutating func settle(at now: Duration) {
    for action in scheduler.advance(to: now) {
      if case .end(let id, _) = action, id == reading?.id { reading = nil }
      ledger.carryOut(action, at: now)
    }
  }

  private func status(with screenAndSettings: JSON) -> JSON {
    let speech: JSON = [
      "protocol": .integer(ScreenReader.protocolVersion),
      "speaking": .string(scheduler.current.flatMap { ledger.text(of: $0.id) }),
      "waiting": .integer(scheduler.waiting.count), "paused": .bool(isPaused),
    ]
    return speech + screenAndSettings + ["device": .keyword(device)]
  }
}
