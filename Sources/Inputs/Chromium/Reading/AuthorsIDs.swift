import TreeFormats
import UITree

/// Keeps each of a page's ids to one node, so that an event can name it. The others that have it get a browser's id.
struct AuthorsIDs {
  private var owners: [String: NodeID] = [:]

  /// Comes after the readings are in the tree, since an id's former owner may just have gone.
  mutating func settle(among readings: [TreeUpdate.NodeReading], in tree: inout Tree) throws {
    var renaming = TreeUpdate()
    for reading in readings {
      guard let id = reading.node.id, !id.isTransientID, var node = tree[reading.identity]?.node else { continue }
      if let owner = owners[id], owner != reading.identity, tree[owner]?.node.id == id {
        node.id = ElementKey(reading.identity).transientID
        renaming.nodes.append((reading.identity, node))
      } else {
        owners[id] = reading.identity
      }
    }
    if owners.count > 2 * tree.count { owners = owners.filter { tree[$0.value] != nil } }
    if !renaming.isEmpty { try tree.apply(renaming) }
  }
}
