/// New texts or traits for some nodes of a tree. `Screen.apply` takes it.
///
/// A stop that this leaves with nothing to say stays, so that it can be filled again, until the stops are next derived.
package struct TreeUpdate: Sendable {
  /// In order. One for a node that is no longer there does nothing.
  package let changes: [(node: NodeID, change: Node.Change)]

  package init(_ changes: [(node: NodeID, change: Node.Change)]) { self.changes = changes }
}
