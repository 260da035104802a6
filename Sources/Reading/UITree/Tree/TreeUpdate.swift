/// What has happened to some nodes of a tree. `Screen.apply` takes it.
package struct TreeUpdate: Sendable {
  package enum Edit: Sendable {
    /// The node has a new value or new traits. A stop that this leaves with nothing to say stays, so that it can be
    /// filled again, until the stops are next derived.
    case change(Node.Change)
    /// The node is now this, with all that is beneath it. Nodes that came from the tree keep their identities, so this
    /// also adds, removes and moves children.
    case replace(with: Node)
  }

  /// In order. One for a node that is no longer there does nothing.
  package let edits: [(node: NodeID, edit: Edit)]

  package init(_ edits: [(node: NodeID, edit: Edit)]) { self.edits = edits }
}
