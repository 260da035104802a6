import Documents
import Phrasing
import Scheduler

/// The whole of a screen reader but its ears and its mouth.
///
/// An event or a report of progress goes in with the time, and effects come out. It does no I/O and reads no clock.
/// The daemon and `replay` drive this same value, which is why a snapshot says what a listener hears.
package struct ScreenReader: Sendable {
  package struct Options: Sendable {
    package var composer: Composer
    package var policy: Policy
    package var voice: Voice
    /// The voices that `set` can choose among.
    package var voices: [Voice]

    package init(composer: Composer, policy: Policy, voice: Voice, voices: [Voice]) {
      self.composer = composer
      self.policy = policy
      self.voice = voice
      self.voices = voices
    }
  }

  package static let protocolVersion: Int = 1

  package var options: Options { didSet { scheduler.policy = options.policy } }
  package internal(set) var cursor: Cursor = Cursor()
  var scheduler: Scheduler
  var ledger = Ledger()
  var device = DeviceState.ready
  /// The client whose leaving ends the pause.
  var pauser: ClientID?
  /// While reading on: who asked, and the utterance after which the next stop is due.
  var reading: (origin: Origin, id: Item.ID)?

  package init(_ options: Options) {
    self.options = options
    scheduler = Scheduler(policy: options.policy)
  }

  package var isPaused: Bool { scheduler.isPaused }
  package var isQuiet: Bool { scheduler.current == nil && scheduler.waiting.isEmpty }

  /// When `advance` must next be called, if nothing else happens first.
  package var deadline: Duration? { scheduler.deadline }

  package mutating func handle(_ request: Request, from client: ClientID, at now: Duration) -> [Effect] {
    let origin = Origin(client: client, line: request.line, tag: request.tag)
    do {
      let event = try request.event.get()
      try check(event)
      ledger.reply(.accepted(warnings: request.warnings.map(Self.message)), to: origin, at: now)
      ledger.hold(origin)
      respond(to: event, Occasion(origin: origin, now: now))
      settle(at: now)
      ledger.release(origin, at: now)
    } catch {
      ledger.reply(.error(Self.message(Diagnostic(error))), to: origin, at: now)
    }
    return ledger.takeEffects()
  }

  package mutating func handle(_ progress: Progress, at now: Duration) -> [Effect] {
    switch progress {
    case .started(let id):
      ledger.started(id, at: now)
    case .finished(let id):
      scheduler.finished(id, at: now)
      if let reading, reading.id == id { readOn(Occasion(origin: reading.origin, now: now)) }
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

  private mutating func settle(at now: Duration) {
    for action in scheduler.advance(to: now) {
      if case .end(let id, _) = action, id == reading?.id { reading = nil }
      ledger.carryOut(action, at: now)
    }
  }

  /// A reply has a field for the event's own line, so only a place inside its `source` needs saying.
  private static func message(_ diagnostic: Diagnostic) -> String {
    diagnostic.file == nil ? diagnostic.message : diagnostic.description
  }
}

/// Who is being answered, and when.
struct Occasion {
  let origin: Origin
  let now: Duration
}
