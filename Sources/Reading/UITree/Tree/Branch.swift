/// A node with all that is beneath it, as a format's reader builds it. A `Tree` is made from one.
@dynamicMemberLookup
package struct Branch: Equatable, Sendable {
  package var node: Node
  package var children: [Branch]
  /// If `nil`, the tree chooses one.
  package var identity: NodeID?

  package init(_ node: Node, children: [Branch] = [], identity: NodeID? = nil) {
    (self.node, self.children, self.identity) = (node, children, identity)
  }

  package subscript<Value>(dynamicMember key: KeyPath<Node, Value>) -> Value { node[keyPath: key] }

  package subscript<Value>(dynamicMember key: WritableKeyPath<Node, Value>) -> Value {
    get { node[keyPath: key] }
    set { node[keyPath: key] = newValue }
  }

  package mutating func keepSecret(_ added: Secrecy) { node.keepSecret(added) }

  /// Visits this node and all beneath it, parents first.
  package func forEachNode(_ visit: (Branch) -> Void) {
    visit(self)
    for child in children { child.forEachNode(visit) }
  }

  /// Changes this node and all beneath it, parents first.
  package mutating func changeEachNode(_ change: (inout Branch) -> Void) {
    change(&self)
    for index in children.indices { children[index].changeEachNode(change) }
  }
}
