import Documents

/// One element of a user interface, as plain data. docs/trees.md describes each key.
package struct Node: Equatable, Sendable {
  package var id: String?
  package var label: RichText?
  package var value: RichText?
  package var hint: RichText?
  package var placeholder: RichText?
  package var error: RichText?
  package var traits: Traits = []
  package var role: Role?
  package var children: [Node] = []

  package var container: Container?
  package var grouping: Grouping?
  /// Read in this node's place. Holds one node at most; it is a list because a struct cannot hold itself.
  package var representation: [Node] = []
  package var isHidden: Bool = false
  package var isModal: Bool = false

  package var order: Order = .automatic
  package var sortPriority: Double = 0
  package var frame: Frame?
  package var direction: Direction?

  package var labelledBy: String?
  package var actions: [String] = []
  package var content: [CustomContent] = []
  package var rotors: [String] = []
  package var keyboard: String?
  package var cell: Cell?
  package var headingLevel: Int?
  package var position: Position?

  package var language: String?
  package var live: Liveness?
  package var sayAs: SayAs?
  package var isPrivate: Bool = false

  package init(label: RichText? = nil, value: RichText? = nil, traits: Traits = [], children: [Node] = []) {
    self.label = label
    self.value = value
    self.traits = traits
    self.children = children
  }

  package var isControl: Bool { traits.containsAny(of: .controls) }
  package var isField: Bool { traits.containsAny(of: .fields) }
  package var isHeading: Bool { traits[.header] || headingLevel != nil }

  /// Visits this node and all beneath it, hidden or not, parents first.
  package func forEachNode(_ visit: (Node) throws -> Void) rethrows {
    try visit(self)
    for child in representation { try child.forEachNode(visit) }
    for child in children { try child.forEachNode(visit) }
  }

  /// Changes this node and all beneath it, parents first.
  package mutating func changeEachNode(_ change: (inout Node) -> Void) {
    change(&self)
    for index in representation.indices { representation[index].changeEachNode(change) }
    for index in children.indices { children[index].changeEachNode(change) }
  }

  /// Changes each of this node's own texts.
  package mutating func changeTexts(_ change: (RichText) -> RichText) {
    label = label.map(change)
    value = value.map(change)
    hint = hint.map(change)
    placeholder = placeholder.map(change)
    error = error.map(change)
    for index in content.indices {
      content[index].label = content[index].label.map(change)
      content[index].value = content[index].value.map(change)
    }
  }
}
