/// Keeping the stops true to a tree that changes.
///
/// A change to what one node says touches only the stop that covers it, whatever the size of the screen. One that could
/// add, remove or move a stop has them all derived again.
extension Screen {
  package mutating func apply(_ update: TreeUpdate) {
    for (id, edit) in update.edits {
      switch edit {
      case .change(let change): apply(change, to: id)
      case .replace(let node): replace(id, with: node)
      }
    }
  }

  /// The update that makes a change to a stop, or to the nodes called `id` among those that it covers.
  package func update(making change: Node.Change, to stop: Int, id: String?) -> TreeUpdate {
    let source = source(of: stops[stop])
    // A secure field speaks for all that is inside it.
    let isForStop = id == nil || id == source.id || source.secrecy.contains(.secure)
    var changed: [NodeID?] = []
    if isForStop {
      changed = [speakingNode(of: stop)]
    } else {
      source.forEachNode { if $0.id == id { changed.append($0.identity) } }
    }
    return TreeUpdate(changed.compactMap { $0.map { ($0, .change(change)) } })
  }

  private mutating func apply(_ change: Node.Change, to id: NodeID) {
    tree.edit(id) { $0.apply(change) }
    guard let stop = stop(covering: id) else { return deriveStopsAgain() }
    let source = source(of: stops[stop])
    var element = source.mergesChildren ? element(at: stop) : stops[stop].node
    if !source.mergesChildren, id == speakingNode(of: stop) { element.apply(change) }
    restate(stop, as: element)
    if change.value??.isPrivate == true { keepPrivate(stop) }
  }

  private mutating func replace(_ id: NodeID, with replacement: Node) {
    guard let old = tree[id] else { return }
    var new = replacement
    new.identity = id
    new.keepSecret(old.secrecy)
    new.spreadSecrecy()
    tree.edit(id) { $0 = new }

    let lendsWords = tree.lineage(of: id).contains { $0.id.map(captionIDs.contains) == true }
    guard new.fillsSamePlace(as: old), !lendsWords, let stop = stop(covering: id), stops[stop].node.labelledBy == nil
    else { return deriveStopsAgain() }
    let element = element(at: stop)
    if element.hasSomethingToSay { restate(stop, as: element) } else { deriveStopsAgain() }
  }

  /// The node whose words a stop says: its own, or else its stand-in.
  private func speakingNode(of stop: Int) -> NodeID? {
    var node = stops[stop].node.identity.flatMap { tree[$0] }
    while let standIn = node?.representation.first { node = standIn }
    return node?.identity
  }

  /// A stop's element, as the tree now has it. What it has from a table or a caption stays as it was.
  private func element(at stop: Int) -> Node {
    let (before, source) = (stops[stop].node, source(of: stops[stop]))
    let ancestors = (before.identity.map(tree.lineage) ?? []).dropLast()
    var element = source.element(inheriting: Inheritance(from: ancestors))
    element.cell = before.cell
    if source.labelledBy != nil { element.label = before.label }
    return element
  }

  private mutating func restate(_ stop: Int, as element: Node) {
    let before = stops[stop].node
    stops[stop].restate(as: element, madeFrom: source(of: stops[stop]))
    secrets.note(stops[stop], at: stop)
    // A copy of the screen as it was may share the index.
    if isKnownUniquelyReferenced(&index) { index.update(stop, from: before, on: self) } else { index = StopIndex() }
    if isSmall { size += element.size - before.size }
  }

  /// After one private value, the next value and the keys that make it are private too.
  private mutating func keepPrivate(_ stop: Int) {
    stops[stop].secrecy.insert(.private)
    restate(stop, as: stops[stop].node)
  }

  private mutating func deriveStopsAgain() {
    tree.settle()
    self = Screen(tree)
  }
}

extension Node {
  /// Whether the two differ only in what is said of them.
  fileprivate func fillsSamePlace(as other: Node) -> Bool {
    disposition == other.disposition && mergesChildren == other.mergesChildren && unspoken == other.unspoken
  }

  private var unspoken: Node {
    var node = self
    (node.label, node.value, node.hint, node.placeholder, node.error) = (nil, nil, nil, nil, nil)
    (node.content, node.traits) = ([], kind)
    return node
  }
}
