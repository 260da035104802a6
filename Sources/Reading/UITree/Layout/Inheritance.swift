import SpokenText

/// What a node takes from its ancestors.
struct Inheritance: Equatable, Sendable {
  var language: String?
  var direction: Direction = .ltr
  var live: Liveness?
  /// The nearest ancestor's first.
  var actions: [[RichText]] = []

  func passing(through node: Node) -> Inheritance {
    Inheritance(
      language: node.language ?? language, direction: node.direction ?? direction, live: node.live ?? live,
      actions: node.actions.isEmpty ? actions : [node.actions] + actions)
  }
}

extension Inheritance {
  /// The root comes first. One with a stand-in passes on only what it lends to that.
  init(from ancestors: [Node]) {
    self.init()
    var owner: Node?
    for ancestor in ancestors {
      let node = owner?.placedStandIn ?? ancestor
      owner = node.standIn.isEmpty ? nil : node
      if owner == nil { self = passing(through: node) }
    }
  }
}
