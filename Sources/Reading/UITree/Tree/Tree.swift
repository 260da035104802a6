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
  /// The root alone. A node is large, and a tree is copied with every screen and cursor.
  private var top: [Node]
  package private(set) var title: RichText?
  /// Decides the default style, and the unit of frames: Android's are pixels of unknown density.
  package let platform: Platform?
  private var places = NodePlaces()

  package init(_ root: Node, title: RichText? = nil, platform: Platform? = nil) {
    self.title = title
    self.platform = platform
    top = [consume root]
    top[0].judgeFields()
    settle()
  }

  package var root: Node { top[0] }

  package subscript(id: NodeID) -> Node? { places.path(to: id).map { top[0][$0[...]] } }

  func parent(of id: NodeID) -> NodeID? { places.parent(of: id) }

  /// The same tree with its root changed.
  package func changingRoot(_ change: (inout Node) -> Void) -> Tree {
    var tree = self
    change(&tree.top[0])
    tree.settle()
    return tree
  }

  mutating func makeTitlePrivate() { title = title?.madePrivate() }

  /// The root comes first.
  func ancestors(of id: NodeID) -> [Node] {
    sequence(first: id, next: parent).dropFirst().reversed().compactMap { self[$0] }
  }

  /// If the edit changes which nodes are beneath it, or makes it secure or private, `settle` must follow.
  mutating func edit(_ id: NodeID, _ change: (inout Node) -> Void) {
    if let path = places.path(to: id) { top[0].edit(at: path[...], change) }
  }

  /// Spreads secrecy, gives each new node an identity, and notes where each node is.
  mutating func settle() {
    if top[0].secrecy.contains(.private) { makeTitlePrivate() }
    let privateValues = top[0].spreadSecrecy()
    title = title?.concealingCopies(of: privateValues)
    places.survey(&top[0])
  }
}

extension Tree: Equatable {
  package static func == (left: Tree, right: Tree) -> Bool {
    left.root == right.root && left.title == right.title && left.platform == right.platform
  }
}
