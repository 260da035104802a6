import SpokenText
import Support

/// Adds, changes, moves and removes the nodes of a tree. Its size is that of the change, and not that of the tree.
package struct TreeUpdate: Sendable {
  package struct Placement: Equatable, Sendable {
    package let node: NodeID
    package let parent: NodeID
    /// Among the parent's children once the update is made, from 0.
    package let index: Int

    package init(_ node: NodeID, in parent: NodeID, at index: Int) {
      (self.node, self.parent, self.index) = (node, parent, index)
    }
  }

  /// A node and its children, as a source finds them now.
  package struct NodeReading: Sendable {
    package let identity: NodeID
    package var node: Node
    package var children: [NodeID]

    package init(_ identity: NodeID, _ node: Node, children: [NodeID]) {
      (self.identity, self.node, self.children) = (identity, node, children)
    }
  }

  /// Each is new, or takes the place of the node with that identity and keeps its children.
  package var nodes: [(identity: NodeID, node: Node)] = []
  /// For the nodes that are new or have moved.
  package var placements: [Placement] = []
  /// Each goes with all that is still beneath it.
  package var removed: [NodeID] = []
  /// `.some(nil)` takes the title away.
  package var title: RichText??
  /// What its secure fields held, which their nodes do not keep, so that copies of that can be concealed.
  package var passwords: [HeldSecret] = []
  /// Finds the copies of earlier secrets, which can only be in what it brings.
  package var earlierSecrets: SecretCopies = SecretCopies(of: [])

  package init() {}

  /// The least update that brings a tree into line with some readings.
  package init(from tree: Tree, to readings: [NodeReading], title: RichText?) {
    if title != tree.title { self.title = .some(title) }
    for reading in readings {
      let old = tree.entries[reading.identity]
      if old?.node != reading.node { nodes.append((reading.identity, reading.node)) }
      if old?.children ?? [] != reading.children { rearrange(old?.children ?? [], as: reading) }
    }
    let placed = Set(placements.map(\.node))
    removed.removeAll(where: placed.contains)
  }

  /// The update that turns one state of a tree into another.
  package init(from old: Tree, to new: Tree) {
    let changed = new.entries.values.filter { old.entries[$0.identity] !== $0 }.sorted {
      $0.identity.number < $1.identity.number
    }
    self.init(from: old, to: changed.map { NodeReading($0.identity, $0.node, children: $0.children) }, title: new.title)
  }

  package var isEmpty: Bool { nodes.isEmpty && placements.isEmpty && removed.isEmpty && title == nil }

  private mutating func rearrange(_ old: [NodeID], as reading: NodeReading) {
    let start = zip(old, reading.children).prefix { $0 == $1 }.count
    let new = reading.children.enumerated().dropFirst(start)
    let unmoved = reading.children[start...].unmoved(since: old[start...])
    placements += new.filter { !unmoved.contains($1) }.map { Placement($1, in: reading.identity, at: $0) }
    removed += old[start...].filter { !unmoved.contains($0) }
  }
}

extension Tree {
  /// An update that does not fit is refused, and changes nothing. A node's secrecy lasts as long as its identity.
  package mutating func apply(_ update: TreeUpdate, secrets: SourceSecrets = SourceSecrets()) throws {
    var tree = self
    try tree.detach(update.removed + update.placements.map(\.node).filter { entries[$0] != nil })
    try tree.store(update.nodes, placing: Set(update.placements.map(\.node)))
    try tree.attach(update.placements)
    tree.purge(update.removed)
    for placement in update.placements {
      try tree.requireRoom(for: placement.node, isNew: entries[placement.node] == nil)
    }
    guard tree.count <= Limits.nodes else { throw Diagnostic.misfit("it leaves more than \(Limits.nodes) nodes") }
    if let title = update.title { tree.title = title }
    let fields = update.nodes.filter { $0.node.isField && $0.node.secrecy.isEmpty }.map(\.identity)
    if !fields.isEmpty { tree.judgeFields(only: Set(fields)) }
    var secrets = secrets
    secrets.others += update.passwords.map(\.value)
    tree.conceal(update.earlierSecrets, around: update.nodes.map(\.identity))
    tree.spreadSecrecy(knowing: secrets)
    self = tree
  }

  private mutating func detach(_ ids: [NodeID]) throws {
    var leaving: [NodeID: Set<NodeID>] = [:]
    for id in ids {
      guard let entry = entries[id] else { throw Diagnostic.missing(id) }
      guard let parent = entry.parent else { throw Diagnostic.misfit("it moves or removes the root") }
      guard leaving[parent, default: []].insert(id).inserted else { throw Diagnostic.placedTwice(id) }
    }
    for (parent, gone) in leaving {
      setChildren(entries[parent]?.children.filter { !gone.contains($0) } ?? [], of: parent)
    }
  }

  private mutating func store(_ nodes: [(identity: NodeID, node: Node)], placing placed: Set<NodeID>) throws {
    for (id, var node) in nodes {
      let old = entries[id]
      guard old != nil || placed.contains(id) else { throw Diagnostic.misfit("the new node \(id.number) has no place") }
      node.keepSecret(old?.node.secrecy ?? [])
      entries[id] = Entry(id, node, parent: old?.parent, children: old?.children ?? [])
    }
  }

  private mutating func attach(_ placements: [TreeUpdate.Placement]) throws {
    var seen: Set<NodeID> = []
    for placement in placements {
      guard let entry = entries[placement.node] else { throw Diagnostic.missing(placement.node) }
      guard seen.insert(placement.node).inserted else { throw Diagnostic.placedTwice(placement.node) }
      entries[placement.node] = Entry(entry.identity, entry.node, parent: placement.parent, children: entry.children)
    }
    for (parent, arrivals) in Dictionary(grouping: placements, by: \.parent) {
      guard var rest = entries[parent]?.children[...] else { throw Diagnostic.missing(parent) }
      var children: [NodeID] = []
      for arrival in arrivals.sorted(by: { $0.index < $1.index }) {
        guard (children.count...children.count + rest.count).contains(arrival.index) else {
          throw Diagnostic.misfit("node \(parent.number) has no free place \(arrival.index)")
        }
        let before = rest.prefix(arrival.index - children.count)
        children += before + [arrival.node]
        rest = rest.dropFirst(before.count)
      }
      setChildren(children + rest, of: parent)
    }
  }

  private mutating func purge(_ ids: [NodeID]) {
    var pending = ids
    while let id = pending.popLast() { pending += entries.removeValue(forKey: id)?.children ?? [] }
  }

  /// A node that is put inside itself is infinitely deep. What is beneath a new node has placements of its own.
  private func requireRoom(for id: NodeID, isNew: Bool) throws {
    func fits(_ id: NodeID, in room: Int) -> Bool {
      room >= 0 && (isNew || entries[id]?.children.allSatisfy { fits($0, in: room - 1) } != false)
    }
    let depth = sequence(first: id) { entries[$0]?.parent }.prefix(Limits.nodeDepth + 2).count { _ in true } - 1
    guard fits(id, in: Limits.nodeDepth - depth) else {
      throw Diagnostic.misfit("it puts node \(id.number) inside itself, or more than \(Limits.nodeDepth) nodes deep")
    }
  }

  private mutating func setChildren(_ children: [NodeID], of id: NodeID) {
    if let entry = entries[id] { entries[id] = Entry(id, entry.node, parent: entry.parent, children: children) }
  }
}

extension Diagnostic {
  fileprivate static func misfit(_ cause: String) -> Diagnostic {
    Diagnostic("the update does not fit the screen: \(cause)", remedy: "send the whole tree again")
  }

  fileprivate static func missing(_ id: NodeID) -> Diagnostic { misfit("there is no node \(id.number)") }

  fileprivate static func placedTwice(_ id: NodeID) -> Diagnostic {
    misfit("node \(id.number) is placed or removed twice")
  }
}
