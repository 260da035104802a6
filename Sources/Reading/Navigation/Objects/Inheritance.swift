import SpokenText
import UITree

/// What a node takes from its ancestors.
struct Inheritance: Equatable, Sendable {
  var language: String?
  var direction: Direction = .ltr
  var live: Liveness?
  /// A list for each ancestor that has actions, nearest first.
  var actions: [[RichText]] = []

  func passing(through node: Node) -> Inheritance {
    Inheritance(
      language: node.language ?? language, direction: node.direction ?? direction, live: node.live ?? live,
      actions: node.actions.isEmpty ? actions : [node.actions] + actions)
  }
}

extension Inheritance {
  init(of view: NodeView) { self = view.ancestors.reversed().reduce(Inheritance()) { $0.passing(through: $1.node) } }
}
