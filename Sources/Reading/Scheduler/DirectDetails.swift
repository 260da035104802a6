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

extension Item {
  var direct: DirectDetails? { if case .direct(let details) = kind { details } else { nil } }

  func sharesBlock(with other: Item) -> Bool { direct?.block != nil && direct?.block == other.direct?.block }
}
