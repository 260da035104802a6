/// Keeping the stops true to a tree that changes.
///
/// A change to what one node says touches only the stop that covers it, whatever the size of the screen. One that could
/// bear on other stops has them all derived again.
extension Screen {
  package mutating func apply(_ update: TreeUpdate) {
    for (id, change) in update.changes { apply(change, to: id) }
  }

  /// The update that makes a change to a stop, or to the nodes called `id` among those that it covers.
  package func update(making change: Node.Change, to stop: Int, id: String?) -> TreeUpdate {
    guard let node = treeNode(of: stops[stop]) else { return TreeUpdate([]) }
    var changed: [NodeID?] = []
    // A secure field speaks for all that is inside it.
    if id == nil || id == stops[stop].node.id || node.orStandIn.secrecy.contains(.secure) {
      changed = [node.speakingNode]
    } else {
      node.orStandIn.forEachNode { if $0.id == id { changed.append($0.identity) } }
    }
    return TreeUpdate(changed.compactMap { $0.map { ($0, change) } })
  }

  private mutating func apply(_ change: Node.Change, to id: NodeID) {
    var becomesSecure = false
    tree.edit(id) { node in
      becomesSecure = change.secrecy.contains(.secure) && !node.secrecy.contains(.secure)
      node.apply(change)
    }
    // A label can decide whether children lend their words, and a caption's beats it.
    let mayRearrange = change.label != nil && tree[id].map { !$0.children.isEmpty || $0.labelledBy != nil } == true
    guard !becomesSecure, !mayRearrange, let stop = onlyStop(thatSays: id), let node = treeNode(of: stops[stop])
    else { return deriveStopsAgain() }
    let source = node.orStandIn
    var element = source.mergesChildren ? element(at: stop, madeFrom: source) : stops[stop].node
    if !source.mergesChildren, id == node.speakingNode { element.apply(change) }
    restate(stop, as: element, madeFrom: source)
  }

  /// `nil` if a change to the node could show anywhere else: in a label that borrows its words, or in the tree as part
  /// of a password.
  private func onlyStop(thatSays id: NodeID) -> Int? {
    guard let stop = stop(covering: id) else { return nil }
    let isPlain = captionIDs.isEmpty && !stops[stop].secrecy.contains(.secure)
    guard !isPlain else { return stop }
    let ancestors = tree.ancestors(of: id)
    let lendsWords = (ancestors.map(\.id) + [tree[id]?.id]).contains { $0.map(captionIDs.contains) == true }
    let isInsideSecureField = ancestors.contains { $0.secrecy.contains(.secure) }
    return lendsWords || isInsideSecureField ? nil : stop
  }

  /// A stop's element, as the tree now has it. What it has from a table or a caption stays as it was.
  private func element(at stop: Int, madeFrom source: Node) -> Node {
    var element = source.element(inheriting: Inheritance(from: source.identity.map(tree.ancestors) ?? []))
    element.cell = stops[stop].node.cell
    if source.labelledBy != nil { element.label = stops[stop].node.label }
    settleLanguage(of: &element)
    return element
  }

  private mutating func restate(_ stop: Int, as element: Node, madeFrom source: Node) {
    let old = stops[stop].node
    if isSmall { size += element.size - old.size }
    stops[stop].restate(as: element, madeFrom: source)
    secrets.note(stops[stop], at: stop, on: platform)
    // A copy of the screen as it was may share the index.
    if isKnownUniquelyReferenced(&index) {
      index.update(stop, formerly: old, on: self)
    } else {
      index = StopIndex()
    }
  }

  private mutating func deriveStopsAgain() {
    tree.settle()
    self = Screen(tree)
  }
}

extension Node {
  /// The node whose words are said for this one: itself, or else its stand-in.
  fileprivate var speakingNode: NodeID? { standIn.first?.speakingNode ?? identity }
}
