import SpokenText
import Support

package enum Platform: String, Keyword {
  case ios, android, web, desktop

  /// Whether its trees have ARIA's roles and runs of text, where a phone's have ready-made elements.
  package var hasMarkup: Bool { self == .web || self == .desktop }
}

/// Stands for one node of a tree for as long as it is there, however the tree changes around it.
package struct NodeID: Hashable, Sendable {
  /// The numbers that a source may choose. JavaScript can hold each of them.
  package static let chosenNumbers: ClosedRange<Int> = 0...(1 << 53) - 1

  package let number: Int

  package init(_ number: Int) { self.number = number }
}

/// A whole user interface, as its source gave it. Secrecy is spread whenever it is made or changed, so no later code
/// meets a password in a node, or private text without its mark.
@usableFromInline
package struct Tree: Sendable {
  /// Immutable, so that copies of a tree share all the nodes that they have in common.
  @usableFromInline
  final class Entry: Sendable {
    let identity: NodeID
    @usableFromInline let node: Node
    let parent: NodeID?
    let children: [NodeID]
    /// Kept here because every update searches the whole tree for such nodes.
    let hasRelations: Bool

    init(_ identity: NodeID, _ node: Node, parent: NodeID?, children: [NodeID]) {
      (self.identity, self.node, self.parent, self.children) = (identity, node, parent, children)
      hasRelations = !node.relations.isEmpty
    }
  }

  package internal(set) var title: RichText?
  /// Decides the default style, and the unit of frames: Android's are pixels of unknown density.
  package let platform: Platform?

  /// What its source knew to be secret when it was made, kept only so that later copies can be found.
  package private(set) var secretsOfSource: [RichText] = []

  var entries: [NodeID: Entry] = [:]
  private var rootID = NodeID(0)

  /// A node without an identity, or with one that is taken, gets a negative one.
  package init(
    _ root: Branch, title: RichText? = nil, platform: Platform? = nil, secrets: SourceSecrets = SourceSecrets()
  ) {
    (self.title, self.platform) = (title, platform)
    entries.reserveCapacity(root.children.count + 1)
    addNodes(of: root, numberingFrom: Int.min, lowestKeptNumber: Int.min / 2)
    judgeFields()
    spreadSecrecy(knowing: secrets)
    secretsOfSource = secrets.values.map { $0.madePrivate() }
  }

  /// For nodes that come from another tree, and so have their secrecy already. The first with an identity keeps it.
  package init(rearranging root: Branch, title: RichText?) {
    (self.title, platform) = (title, nil)
    // The new numbers lie between those that a source chooses and those that the first tree made up.
    addNodes(of: root, numberingFrom: Int.min / 4, lowestKeptNumber: Int.min)
  }

  package var root: NodeView {
    self[rootID] ?? NodeView(entry: Entry(rootID, Node(), parent: nil, children: []), entries: [:])
  }
  package var count: Int { entries.count }

  package subscript(id: NodeID) -> NodeView? { entries[id].map { NodeView(entry: $0, entries: entries) } }

  /// In no particular order. This is quicker than a walk from the root.
  package func nodes(where test: (Node) -> Bool) -> [NodeView] {
    entries.values.filter { test($0.node) }.map { NodeView(entry: $0, entries: entries) }
  }

  /// The nodes that refer to others, in no particular order.
  package var referringNodes: [NodeView] {
    entries.values.filter(\.hasRelations).map { NodeView(entry: $0, entries: entries) }
  }

  /// The same tree with each node changed.
  package func changingEachNode(_ change: (NodeID, inout Node) -> Void) -> Tree {
    var tree = self
    for id in entries.keys { tree.edit(id) { change(id, &$0) } }
    tree.spreadSecrecy()
    return tree
  }

  /// Takes a time that does not depend on the tree's size, unless the change has secrecy to spread.
  package mutating func apply(_ change: Node.Change, to id: NodeID) {
    let wasSecure = entries[id]?.node.isSecure
    edit(id) { $0.apply(change) }
    let isInSecureField = self[id]?.ancestors.contains(where: \.node.isSecure) == true
    if isInSecureField || entries[id]?.node.isSecure != wasSecure { spreadSecrecy() }
  }

  package mutating func makeTitlePrivate() { title = title?.madePrivate() }

  /// A node keeps its identity unless that is taken, or is below `lowestKeptNumber`.
  private mutating func addNodes(of root: Branch, numberingFrom firstSpare: Int, lowestKeptNumber: Int) {
    var (spareNumber, taken) = (firstSpare, Set<NodeID>())
    func add(_ branch: Branch, to parent: NodeID?) -> NodeID {
      spareNumber += 1
      let kept = branch.identity.flatMap { $0.number >= lowestKeptNumber && taken.insert($0).inserted ? $0 : nil }
      let id = kept ?? NodeID(spareNumber)
      let children = branch.children.map { add($0, to: id) }
      entries[id] = Entry(id, branch.node, parent: parent, children: children)
      return id
    }
    rootID = add(root, to: nil)
  }

  mutating func edit(_ id: NodeID, _ change: (inout Node) -> Void) {
    guard let entry = entries[id] else { return }
    var node = entry.node
    change(&node)
    let isSame = node == entry.node && node.origin.line == entry.node.origin.line
    if !isSame { entries[id] = Entry(id, node, parent: entry.parent, children: entry.children) }
  }
}

extension Tree: Equatable {
  /// Two trees are equal if their nodes are, whatever identities those have.
  @usableFromInline
  package static func == (left: Tree, right: Tree) -> Bool {
    func areEqual(_ left: NodeView, _ right: NodeView) -> Bool {
      left.node == right.node && left.children.elementsEqual(right.children, by: areEqual)
    }
    return left.title == right.title && left.platform == right.platform && areEqual(left.root, right.root)
  }
}
