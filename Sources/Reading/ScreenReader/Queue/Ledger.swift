import Documents
import Scheduler

/// Tells one client from another.
package typealias ClientID = Int

/// What the owner of a screen reader is to do.
package enum Effect: Sendable {
  case play(Playback)
  /// Stop the sound at once.
  case silence
  case pause
  case resume
  case reply(Reply, to: ClientID)

  var isReply: Bool { if case .reply = self { true } else { false } }
}

/// The line that caused some speech.
struct Origin: Hashable, Sendable {
  let client: ClientID
  let line: Int
  let tag: JSON?

  static func == (left: Origin, right: Origin) -> Bool { left.client == right.client && left.line == right.line }

  func hash(into hasher: inout Hasher) { hasher.combine(line) }
}

/// Keeps account of speech, so that each utterance is reported once and each line is told when it is done.
struct Ledger: Sendable {
  private struct Entry {
    var playback: Playback
    let kind: Report.Kind
    let origin: Origin
    /// Moved later by each pause, so that the time since then is the time that was heard.
    var start: Duration?
  }

  var subscribers: Set<ClientID> = []
  private var entries: [Item.ID: Entry] = [:]
  /// For each line that is not yet done, how many things it waits for.
  private var holds: [Origin: Int] = [:]
  private var pausedAt: Duration?
  private var effects: [Effect] = []

  /// Keeps a line from being done until it is released.
  mutating func hold(_ origin: Origin) { holds[origin, default: 0] += 1 }

  mutating func release(_ origin: Origin, at now: Duration) {
    holds[origin, default: 1] -= 1
    guard holds[origin] == 0 else { return }
    holds[origin] = nil
    reply(.done, to: origin, at: now)
  }

  mutating func open(_ playback: Playback, kind: Report.Kind, for origin: Origin) {
    hold(origin)
    entries[playback.id] = Entry(playback: playback, kind: kind, origin: origin)
  }

  mutating func started(_ id: Item.ID, at now: Duration) {
    guard let entry = entries[id], entry.start == nil else { return }
    entries[id]?.start = now
    if entry.playback.utterance == nil, let tone = entry.playback.tone {
      broadcast(.tone(tone), for: entry.origin, at: now)
    }
    report(.started, entry, at: now)
  }

  mutating func carryOut(_ action: Scheduler.Action, at now: Duration) {
    switch action {
    case .play(let id):
      if let entry = entries[id] { effects.append(.play(entry.playback)) }
    case .silence:
      // Ahead of the replies, which take time to write.
      effects.insert(.silence, at: effects.lastIndex { !$0.isReply }.map { $0 + 1 } ?? 0)
    case .pause:
      pausedAt = now
      effects.append(.pause)
    case .resume:
      for (id, entry) in entries { entries[id]?.start = entry.start.map { $0 + (now - (pausedAt ?? now)) } }
      pausedAt = nil
      effects.append(.resume)
    case .sayAgain(let id, let newID):
      guard let entry = entries[id] else { return }
      open(
        Playback(id: newID, utterance: entry.playback.utterance, voice: entry.playback.voice), kind: entry.kind,
        for: entry.origin)
    case .end(let id, let reason):
      if reason == nil { started(id, at: now) }
      guard let entry = entries.removeValue(forKey: id) else { return }
      let heard = reason == nil ? nil : entry.start.map { (pausedAt ?? now) - $0 }
      report(
        reason == nil ? .finished : entry.start == nil ? .dropped : .interrupted, entry, reason: reason,
        heardFor: heard,
        at: now)
      release(entry.origin, at: now)
    }
  }

  mutating func reply(_ body: Reply.Body, to origin: Origin, at now: Duration) {
    effects.append(.reply(Reply(body: body, line: origin.line, tag: origin.tag, at: now), to: origin.client))
  }

  /// Tells the line that caused something, if one did, and every subscriber.
  mutating func broadcast(_ body: Reply.Body, for origin: Origin?, at now: Duration) {
    if let origin { reply(body, to: origin, at: now) }
    for client in subscribers.sorted() where client != origin?.client {
      effects.append(.reply(Reply(body: body, line: nil, tag: nil, at: now), to: client))
    }
  }

  func text(of id: Item.ID) -> String? { entries[id]?.playback.utterance?.text }

  mutating func takeEffects() -> [Effect] {
    defer { effects = [] }
    return effects
  }

  private mutating func report(
    _ stage: Report.Stage, _ entry: Entry, reason: Reason? = nil, heardFor time: Duration? = nil, at now: Duration
  ) {
    guard let utterance = entry.playback.utterance else { return }
    let report = Report(
      stage: stage, utterance: entry.playback.id, kind: entry.kind, text: utterance.text, reason: reason,
      effort: utterance.effort, findSpoken: { utterance.spoken },
      findHeard: { [playback = entry.playback] in time.map(playback.words(heardIn:)) })
    broadcast(.utterance(report), for: entry.origin, at: now)
  }
}
