/// What scheduling needs to know of speech that a program asks for directly.
package struct DirectDetails: Equatable, Sendable {
  package let urgency: Urgency
  let client: Int
  /// Items with the same block count as one.
  let block: Int?

  package init(urgency: Urgency, client: Int, block: Int? = nil) {
    self.urgency = urgency
    self.client = client
    self.block = block
  }
}

/// Whose direct speech is meant.
package enum Clients: Hashable, Sendable {
  case all
  case one(Int)

  func include(_ item: Item) -> Bool { item.direct.map { self == .all || self == .one($0.client) } ?? false }
  func overlap(_ other: Clients) -> Bool { self == other || self == .all || other == .all }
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

  /// Their speech waits, and others' goes ahead. `holder` is the client whose leaving ends that.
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
  func include(_ item: Item) -> Bool {
    guard !isEmpty, let direct = item.direct else { return false }
    return self[.all] != nil || self[.one(direct.client)] != nil
  }
}

extension Item {
  var direct: DirectDetails? { if case .direct(let details) = kind { details } else { nil } }

  func sharesBlock(with other: Item) -> Bool { direct?.block != nil && direct?.block == other.direct?.block }
}
