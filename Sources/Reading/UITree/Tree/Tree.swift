import SpokenText
import Support

package enum Platform: String, Keyword {
  case ios, android, web
}

/// Stands for one node of a tree for as long as it is there, however the tree changes around it.
package struct NodeID: Hashable, Sendable {
  let number: Int
}

/// A whole user interface as plain data, whatever format it came in. Any node can be reached, and changed, in a time
/// that depends only on its depth.
package struct Tree: Sendable {
  package private(set) var root: Node
  package let title: RichText?
  /// Decides the default style, and the unit of frames: Android's are pixels of unknown density.
  package let platform: Platform?
  private var places = NodePlaces()

  package init(_ root: Node, title: RichText? = nil, platform: Platform? = nil) {
    self.title = title?.madePrivate(if: root.secrecy.contains(.private))
    self.platform = platform
    self.root = consume root
    settle()
  }

  package subscript(id: NodeID) -> Node? { lineage(of: id).last }

  /// The same tree with its root changed.
  package func changingRoot(_ change: (inout Node) -> Void) -> Tree {
    var root = root
    change(&root)
    return Tree(root, title: title, platform: platform)
  }

  /// From the root down to the node. It is empty if there is no such node.
  func lineage(of id: NodeID) -> [Node] {
    guard let path = places.path(to: id) else { return [] }
    return path.reduce(into: [root]) { nodes, step in nodes.append(nodes[nodes.count - 1][step]) }
  }

  /// If the edit changes which nodes are beneath it, or its secrecy, `settle` must follow.
  mutating func edit(_ id: NodeID, _ change: (inout Node) -> Void) {
    if let path = places.path(to: id) { root.edit(at: path[...], change) }
  }

  /// Spreads secrecy, gives each new node an identity, and notes where each node is.
  mutating func settle() {
    root.spreadSecrecy()
    places.survey(&root)
  }
}

extension Tree: Equatable {
  package static func == (left: Tree, right: Tree) -> Bool {
    left.root == right.root && left.title == right.title && left.platform == right.platform
  }
}
