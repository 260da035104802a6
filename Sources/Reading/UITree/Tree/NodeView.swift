/// A node in its tree, with the way to its parent and its children.
@usableFromInline
package struct NodeView: Sendable {
  @usableFromInline let entry: Tree.Entry
  let entries: [NodeID: Tree.Entry]

  package var identity: NodeID { entry.identity }
  @inlinable package var node: Node { entry.node }
  package var childIDs: [NodeID] { entry.children }
  package var parent: NodeView? { entry.parent.flatMap(view) }
  package var children: [NodeView] { entry.children.compactMap(view) }

  /// This node, and then its ancestors from the nearest.
  package var lineage: some Sequence<NodeView> { sequence(first: self, next: \.parent) }
  package var ancestors: some Sequence<NodeView> { lineage.dropFirst() }

  /// The children, with each that the browser ignores giving way to its own.
  package var content: [NodeView] {
    children.flatMap { $0.node.isHidden ? [] : $0.node.role == .presentation ? $0.content : [$0] }
  }

  package func related(by relation: Relation) -> [NodeView] { node.relations[relation].compactMap(view) }

  package var branch: Branch { Branch(node, children: children.map(\.branch), identity: identity) }

  package func forEachChild(_ visit: (NodeView) -> Void) {
    for case let child? in entry.children.lazy.map(view) { visit(child) }
  }

  /// Visits this node and all beneath it, hidden or not, parents first.
  package func forEachNode(_ visit: (NodeView) -> Void) {
    visit(self)
    forEachChild { $0.forEachNode(visit) }
  }

  /// The first of this node and those beneath it to pass the test.
  package func firstNode(where test: (Node) -> Bool) -> NodeView? {
    if test(node) { return self }
    for case let child? in entry.children.lazy.map(view) {
      if let found = child.firstNode(where: test) { return found }
    }
    return nil
  }

  package func includesNode(where test: (Node) -> Bool) -> Bool { firstNode(where: test) != nil }

  private func view(_ id: NodeID) -> NodeView? { entries[id].map { NodeView(entry: $0, entries: entries) } }
}
