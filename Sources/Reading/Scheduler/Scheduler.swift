import Support

/// Decides which utterance speaks, waits, is cut or is dropped.
///
/// It reads no clock and makes no sound: things happen to it, and `advance` gives what its owner is to do about them.
/// Every item that it is given ends in exactly one `.end`.
package struct Scheduler: Sendable {
  package enum Action: Equatable, Sendable {
    case play(Item.ID)
    /// Stop the sound of what is playing.
    case silence
    /// What was playing waits again, to go on later from where it had got to.
    case suspend(Item.ID)
    case pause
    case resume
    /// With no reason, it was said to its end.
    case end(Item.ID, Reason?)
    /// A new item is to say what a cut one did not get to.
    case sayAgain(Item.ID, as: Item.ID)
  }

  package static let hintDelay: Duration = .milliseconds(500)
  package static let queueLimit: Int = 1000
  private static let duplicateWindow: Duration = .milliseconds(250)
  /// With this many queued announcements waiting, one that did not ask to queue would be as good as lost behind them.
  private static let floodSize = 50
  private static let mostLostBlocks = 64

  package var policy: Policy
  package private(set) var current: Item?
  package private(set) var waiting: [Item] = []
  package private(set) var isPaused: Bool = false
  /// The clients whose direct speech must wait, each with the client that asked for that.
  private var holds: [Clients: Int] = [:]
  /// The last blocks to be cut or dropped, so that their later parts are dropped too.
  private var lostBlocks: [(id: Int, reason: Reason)] = []
  private var lastID = 0
  private var actions: [Action] = []

  package init(policy: Policy) { self.policy = policy }

  package mutating func makeItem(_ kind: Item.Kind, announcement: AnnouncementDetails? = nil) -> Item {
    lastID += 1
    return Item(id: lastID, kind: kind, announcement: announcement)
  }

  /// An event has arrived with the speech that it causes. `reason` is given for whatever it displaces.
  package mutating func arrive(_ arrival: Arrival, with items: [Item], as reason: Reason, at now: Duration) {
    if items.count == 1, isDuplicate(items[0], at: now) { return actions.append(.end(items[0].id, .duplicate)) }

    var postponed: [Item] = []
    var goesFirst = false
    if let speaking = current, policy.cuts(speaking, on: arrival) {
      if arrival.changesFocus, policy.postpones(speaking), !speaking.isRepeat { postponed = [again(speaking)] }
      goesFirst = arrival.isUnqueuedAnnouncement
      cut(reason)
    }
    for key in items.compactMap(\.key) { drop(.superseded) { $0.key == key } }
    let policy = policy
    drop(arrival == .value(updatesFrequently: true) ? .superseded : reason) { policy.drops($0, on: arrival) }
    if arrival.changesFocus {
      postponed += waiting.filter(policy.postpones)
      waiting.removeAll(where: policy.postpones)
    }

    let overtakesFlood = arrival.isUnqueuedAnnouncement && waiting.count(where: \.isPolite) >= Self.floodSize
    for var item in items {
      item.arrival = now
      item.isPolite = arrival == .announcement(.default, queues: true)
      item.isHurried = policy.hurries(arrival) || overtakesFlood
      enqueue(item, first: goesFirst)
    }
    for item in postponed { enqueue(item, first: false) }
    if arrival.endsPause { resume() }
  }

  package mutating func pause() {
    if !isPaused { actions.append(.pause) }
    isPaused = true
  }

  package mutating func resume() {
    if isPaused { actions.append(.resume) }
    isPaused = false
  }

  /// The last sample of an item has played. A report that comes late, after a cut, is ignored.
  package mutating func finished(_ id: Item.ID, at now: Duration) {
    guard current?.id == id else { return }
    current = nil
    actions.append(.end(id, nil))
    if let hint = waiting.lastIndex(where: { $0.kind == .hint(after: id) }) { waiting[hint].due = now + Self.hintDelay }
  }

  package mutating func failed(_ id: Item.ID, _ reason: Reason) {
    if current?.id == id { cut(reason) }
  }

  /// Ends every announcement with this text, whatever its priority.
  package mutating func withdraw(_ announcement: AnnouncementDetails, _ reason: Reason) {
    let isSame = { (item: Item) in item.announcement?.text == announcement.text }
    if current.map(isSame) == true { cut(reason) }
    drop(reason, where: isSame)
  }

  /// Starts whatever is due, and gives all that is to be done since the last call.
  package mutating func advance(to now: Duration) -> [Action] {
    drop(.expired) { $0.expiry.map { $0 < now } ?? false }
    if let next = nextToStart, waiting[next].mayStart(at: now) {
      actions.append(.play(waiting[next].id))
      current = waiting.remove(at: next)
    }
    defer { actions = [] }
    return actions
  }

  /// When `advance` next has something to do of its own accord.
  package var deadline: Duration? {
    let hint = nextToStart.flatMap { waiting[$0].due }
    // An item may still start at the very instant of its expiry.
    let expiry = waiting.lazy.compactMap(\.expiry).min().map { $0 + .microseconds(1) }
    return [hint, expiry].compactMap(\.self).min()
  }

  /// The index in `waiting` of the next item, or `nil` while speaking or paused.
  private var nextToStart: Int? { current == nil && !isPaused ? waiting.firstIndex { !holds.include($0) } : nil }

  private func isDuplicate(_ item: Item, at now: Duration) -> Bool {
    guard case .announcement = item.kind else { return false }
    let isSame = { (other: Item) in
      now - other.arrival < Self.duplicateWindow && other.kind == item.kind
        && other.announcement?.text == item.announcement?.text
    }
    return current.map(isSame) == true || waiting.contains(where: isSame)
  }

  private mutating func again(_ item: Item) -> Item {
    var copy = item
    copy.id = makeItem(item.kind).id
    copy.isRepeat = true
    actions.append(.sayAgain(item.id, as: copy.id))
    return copy
  }

  private mutating func enqueue(_ item: Item, first: Bool) {
    let isAhead = { (other: Item) in other.band < item.band || (other.band == item.band && !first) }
    let lastAhead = waiting.lastIndex(where: isAhead)
    insert(item, at: lastAhead.map { $0 + 1 } ?? 0)
  }

  /// A full queue gives up what a pause holds, which could otherwise fill it for good, and then its last item.
  private mutating func insert(_ item: Item, at index: Int) {
    waiting.insert(item, at: index)
    guard waiting.count > Self.queueLimit else { return }
    let lastHeld = holds.isEmpty ? nil : waiting.lastIndex(where: holds.include)
    end(waiting.remove(at: lastHeld ?? waiting.count - 1), .overflow)
  }

  private mutating func suspend() {
    guard var item = current.take() else { return }
    item.wasSuspended = true
    actions += [.silence, .suspend(item.id)]
    enqueue(item, first: true)
  }

  private mutating func cut(_ reason: Reason) {
    guard let item = current else { return }
    current = nil
    actions.append(.silence)
    end(item, reason)
  }

  private mutating func drop(_ reason: Reason, where isDropped: (Item) -> Bool) {
    guard waiting.contains(where: isDropped) else { return }
    let dropped = waiting.filter(isDropped)
    waiting.removeAll(where: isDropped)
    for item in dropped { end(item, reason) }
  }

  /// Ending a description drops its hint, and ending any part of a block drops the rest.
  private mutating func end(_ item: Item, _ reason: Reason) {
    actions.append(.end(item.id, reason))
    if item.kind == .focus { drop(reason) { $0.kind == .hint(after: item.id) } }
    if let block = item.direct?.block, !lostBlocks.contains(where: { $0.id == block }) {
      lostBlocks = (lostBlocks + [(block, reason)]).suffix(Self.mostLostBlocks)
      drop(reason, where: item.sharesBlock)
    }
  }
}

/// Direct speech follows its `Urgency`, whatever the policy, and each client can stop or hold its own.
extension Scheduler {
  package mutating func arrive(direct item: Item) {
    if let reason = reasonToRefuse(item) { return end(item, reason) }
    if !holds.include(item) { displaceRivals(of: item) }
    if let last = waiting.lastIndex(where: item.sharesBlock) {
      insert(item, at: last + 1)
    } else {
      enqueue(item, first: current.map(item.sharesBlock) ?? false)
    }
  }

  package mutating func stop(_ clients: Clients, andDropWaiting dropsWaiting: Bool) {
    if current.map(clients.include) == true { cut(.stop) }
    drop(.stop) { clients.include($0) && (dropsWaiting || $0.wasSuspended) }
  }

  /// These clients' speech waits, and others' goes ahead. The hold ends when `holder` leaves.
  package mutating func hold(_ clients: Clients, for holder: Int) {
    holds[clients] = holder
    if current.map(clients.include) == true { suspend() }
  }

  package mutating func release(_ clients: Clients) { holds = holds.filter { !$0.key.overlap(clients) } }

  package mutating func releaseHolds(involving client: Int) {
    holds = holds.filter { $0.key != .one(client) && $0.value != client }
  }

  private func reasonToRefuse(_ item: Item) -> Reason? {
    if let lost = lostBlocks.last(where: { $0.id == item.direct?.block }) { return lost.reason }
    guard !holds.include(item) else { return item.urgency.outlastsPause ? nil : .busy }
    let isInTheWay = { (other: Item) in item.urgency.givesWay(to: other.urgency) && !holds.include(other) }
    return current.map(isInTheWay) == true || waiting.contains(where: isInTheWay) ? .busy : nil
  }

  private mutating func displaceRivals(of item: Item) {
    let isRival = { [holds] (other: Item) in !item.sharesBlock(with: other) && !holds.include(other) }
    if let current, isRival(current), item.urgency.cuts(current.urgency) { cut(.announcement) }
    drop(.announcement) { item.urgency.drops($0.urgency) && isRival($0) }
  }
}

extension [Clients: Int] {
  fileprivate func include(_ item: Item) -> Bool {
    guard !isEmpty, let direct = item.direct else { return false }
    return self[.all] != nil || self[.one(direct.client)] != nil
  }
}
