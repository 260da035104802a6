/// Where each node of a tree is.
struct NodePlaces: Sendable {
  /// From a node to one directly beneath it.
  enum Step {
    case child(Int)
    case standIn
  }

  private enum Place {
    case root
    case beneath(NodeID, by: Step)
  }

  private var places: [NodeID: Place] = [:]
  private var lastNumber = 0

  /// The steps from the root, or `nil` if there is no such node.
  func path(to id: NodeID) -> [Step]? {
    switch places[id] {
    case nil: nil
    case .root: []
    case .beneath(let parent, let step): path(to: parent).map { $0 + [step] }
    }
  }

  func parent(of id: NodeID) -> NodeID? { if case .beneath(let parent, _) = places[id] { parent } else { nil } }

  /// Finds every node anew. Each keeps the identity that it was given here, and any other gets one.
  mutating func survey(_ root: inout Node) {
    places = Dictionary(minimumCapacity: root.children.count + 1)
    note(&root, at: .root)
  }

  private mutating func note(_ node: inout Node, at place: Place) {
    let kept = node.identity.flatMap { $0.number <= lastNumber && places[$0] == nil ? $0 : nil }
    let id = kept ?? makeID()
    node.identity = id
    places[id] = place
    for index in node.standIn.indices { note(&node.standIn[index], at: .beneath(id, by: .standIn)) }
    for index in node.children.indices { note(&node.children[index], at: .beneath(id, by: .child(index))) }
  }

  private mutating func makeID() -> NodeID {
    lastNumber += 1
    return NodeID(number: lastNumber)
  }
}

extension Node {
  subscript(path: ArraySlice<NodePlaces.Step>) -> Node {
    switch path.first {
    case nil: self
    case .child(let index): children[index][path.dropFirst()]
    case .standIn: standIn[0][path.dropFirst()]
    }
  }

  /// In place, so that no list of siblings is copied.
  mutating func edit(at path: ArraySlice<NodePlaces.Step>, _ change: (inout Node) -> Void) {
    switch path.first {
    case nil: change(&self)
    case .child(let index): children[index].edit(at: path.dropFirst(), change)
    case .standIn: standIn[0].edit(at: path.dropFirst(), change)
    }
  }
}
