import Scheduler
import Voicing

/// Follows speech to its end, so that each utterance is reported once and each request is told when it is done.
struct SpeechTracker: Sendable {
  private struct Entry {
    var playback: Playback
    let kind: SpeechKind
    let isDirect: Bool
    let request: RequestID
    /// Moved later by each pause, so that the time since then is the time that was heard.
    var start: Duration?
    /// Whether it has begun, and waits to go on.
    var isSuspended = false
    /// The playback as it was last played, with the output settings applied.
    var sounded: Playback?
  }

  var subscribers: Set<ClientID> = []
  private var output: OutputSettings
  private var entries: [Item.ID: Entry] = [:]
  /// For each request that is not yet done, how many things it waits for.
  private var holds: [RequestID: Int] = [:]
  /// Requests that wait for others, in the order in which they came.
  private var followers: [(request: RequestID, ahead: Set<RequestID>)] = []
  private var pausedAt: Duration?
  private var effects: [Effect] = []

  init(output: OutputSettings) { self.output = output }

  /// Private text is silenced before the sound moves, since it may be moving to a loudspeaker.
  mutating func change(to new: OutputSettings, playing id: Item.ID?) {
    let old = output
    output = new
    let playing = id.flatMap { entries[$0]?.playback }
    let isPlayingPrivateText = old.speaksPrivate && playing?.isPrivate == true
    let mustHide = isPlayingPrivateText && !new.speaksPrivate
    if mustHide { effects.append(.silence) }
    if new.device != old.device { effects.append(.changeDevice(new.device)) }
    guard let sounded = playing?.through(new) else { return }
    if mustHide {
      play(sounded.id)
    } else if new.volume != old.volume {
      effects.append(.changeVolume(sounded.voice.volume))
    }
  }

  /// Keeps a request from being done until it is released.
  mutating func hold(_ request: RequestID) { holds[request, default: 0] += 1 }

  mutating func release(_ request: RequestID) {
    guard endHold(on: request) else { return }
    for index in followers.indices { followers[index].ahead.remove(request) }
    // A follower has no speech, so no other waits for it.
    let freed = followers.prefix(while: \.ahead.isEmpty)
    followers.removeFirst(freed.count)
    for follower in freed { endHold(on: follower.request) }
  }

  /// Returns true if that was the request's last, so that it is done.
  @discardableResult
  private mutating func endHold(on request: RequestID) -> Bool {
    holds[request, default: 1] -= 1
    guard holds[request] == 0 else { return false }
    holds[request] = nil
    reply(.done, to: request)
    return true
  }

  /// Keeps a request from being done until all the speech that there is now has ended.
  mutating func holdBehindOthers(_ request: RequestID) {
    guard !entries.isEmpty else { return }
    hold(request)
    followers.append((request, Set(entries.values.map(\.request))))
  }

  mutating func act(_ action: Action) { effects.append(.act(action)) }

  mutating func track(_ playback: Playback, kind: SpeechKind, isDirect: Bool = false, for request: RequestID) {
    hold(request)
    entries[playback.id] = Entry(playback: playback, kind: kind, isDirect: isDirect, request: request)
  }

  mutating func started(_ id: Item.ID, at now: Duration) {
    guard let entry = entries[id], entry.start == nil || entry.isSuspended else { return }
    entries[id]?.start = now - entry.playback.alreadyHeard
    entries[id]?.isSuspended = false
    guard !entry.isSuspended else { return tell(.resumed, of: entry) }
    tell(.started, of: entry)
    if entry.playback.utterance == nil, let tone = entry.playback.tone { broadcast(.tone(tone), for: entry.request) }
    report(.started, entry)
  }

  mutating func passedMarks(_ count: Int, in id: Item.ID) {
    if let entry = entries[id] { tell(.marks(passed: count), of: entry) }
  }

  mutating func carryOut(_ action: Scheduler.Action, at now: Duration) {
    switch action {
    case .play(let id):
      play(id)
    case .silence:
      // Ahead of the replies, which take time to write.
      let lastRepliesCount = effects.reversed().prefix(while: \.isReply).count
      effects.insert(.silence, at: effects.count - lastRepliesCount)
    case .suspend(let id):
      guard let entry = entries[id], !entry.isSuspended, let heard = timeHeard(of: entry, at: now) else { return }
      entries[id]?.playback.alreadyHeard = heard
      entries[id]?.isSuspended = true
      tell(.paused, of: entry)
    case .pause:
      pausedAt = now
      effects.append(.pause)
    case .resume:
      let pause = now - (pausedAt.take() ?? now)
      for (id, entry) in entries { entries[id]?.start = entry.start.map { $0 + pause } }
      effects.append(.resume)
    case .sayAgain(let id, let newID):
      guard let entry = entries[id] else { return }
      let again = Playback(id: newID, utterance: entry.playback.utterance, voice: entry.playback.voice)
      track(again, kind: entry.kind, for: entry.request)
    case .end(let id, let reason):
      end(id, for: reason, at: now)
    }
  }

  mutating func reply(_ reply: Reply, to request: RequestID) { effects.append(.reply(reply, to: .request(request))) }

  /// Tells the request that caused something, if one did, and every subscriber.
  mutating func broadcast(_ message: Reply, for request: RequestID?) {
    if let request { reply(message, to: request) }
    for client in subscribers.sorted() where client != request?.client {
      effects.append(.reply(message, to: .subscriber(client)))
    }
  }

  func text(of id: Item.ID) -> String? { entries[id]?.playback.utterance?.text }

  mutating func takeEffects() -> [Effect] {
    defer { effects = [] }
    return effects
  }

  private mutating func play(_ id: Item.ID) {
    guard let sounded = entries[id]?.playback.through(output) else { return }
    entries[id]?.sounded = sounded
    effects.append(.play(sounded))
  }

  private mutating func end(_ id: Item.ID, for reason: Reason?, at now: Duration) {
    // A very short sound can finish before it is known to have started.
    if reason == nil { started(id, at: now) }
    guard let entry = entries.removeValue(forKey: id) else { return }
    tell(reason == nil ? .finished : .cancelled, of: entry)
    switch (reason, timeHeard(of: entry, at: now)) {
    case (nil, _): report(.finished, entry)
    case (.some, nil): report(.dropped, entry, reason: reason)
    case (.some, let time?): report(.interrupted, entry, reason: reason, heardFor: time)
    }
    release(entry.request)
  }

  /// `nil` if the utterance never started.
  private func timeHeard(of entry: Entry, at now: Duration) -> Duration? {
    entry.isSuspended ? entry.playback.alreadyHeard : entry.start.map { (pausedAt ?? now) - $0 }
  }

  private mutating func tell(_ milestone: Milestone, of entry: Entry) {
    if entry.isDirect { effects.append(.milestone(milestone, of: entry.request)) }
  }

  private mutating func report(
    _ stage: UtteranceReport.Stage, _ entry: Entry, reason: Reason? = nil, heardFor time: Duration? = nil
  ) {
    guard entry.playback.utterance != nil else { return }
    var report = UtteranceReport(
      stage, of: entry.sounded ?? entry.playback.through(output), kind: entry.kind, reason: reason, heardFor: time)
    report.isDirect = entry.isDirect
    broadcast(.utterance(report), for: entry.request)
  }
}
