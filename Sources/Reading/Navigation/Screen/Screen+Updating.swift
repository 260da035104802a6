import UITree

/// Keeps the stops true to a tree that changes.
extension Screen {
  /// The screen after an update, which is refused if it does not fit.
  package func applying(_ update: TreeUpdate) throws -> Screen {
    guard !update.isEmpty else { return self }
    var new = tree
    let update = ignored.hiding(in: update)
    try new.apply(update)
    // Secrecy can spread to nodes that the update does not name.
    let hasNoSecrets = secrets.ofAllNodes.isEmpty && update.passwords.isEmpty && update.earlierSecrets.isEmpty
    return reworded(
      by: hasNoSecrets ? update : TreeUpdate(from: tree, to: new), as: new)
      ?? ScreenBuilder.build(new, ignoring: ignored)
  }

  /// Changes a stop, or the nodes called `id` among those that it covers.
  package mutating func apply(_ change: Node.Change, to stop: Int, id: String?) {
    var changed = [stops[stop].identity]
    // A secure field speaks for all that is inside it.
    if let id, id != stops[stop].node.id, !tree.isSecure(changed[0]) {
      changed = []
      source(of: stops[stop]).forEachNode { if $0.node.id == id { changed.append($0.identity) } }
    } else if change.label != nil {
      var emptying = Node.Change()
      emptying.label = .some(nil)
      for text in stops[stop].laterTexts { tree.apply(emptying, to: text) }
    }
    for node in changed { apply(change, to: node) }
  }

  /// A change to what one of an app's elements says touches only the stop that covers it, whatever the screen's size.
  /// One that could bear on other stops has them all found again. A stop that it leaves with nothing to say stays until
  /// then, so that it can be filled again.
  package mutating func apply(_ change: Node.Change, to id: NodeID) {
    let becomesSecure = change.secrecy.contains(.secure) && !tree.isSecure(id)
    tree.apply(change, to: id)
    // A label can decide whether children lend their words, and a caption's beats it.
    let mayRearrange = change.label != nil && tree[id].map { !$0.childIDs.isEmpty || $0.node.borrowsLabel } == true
    guard !becomesSecure, !mayRearrange, let stop = onlyStop(thatSays: id) else {
      self = ScreenBuilder.build(tree, ignoring: ignored)
      return
    }
    let source = source(of: stops[stop])
    var element = source.mergesChildren ? element(at: stop, madeFrom: source) : stops[stop].node
    if !source.mergesChildren, id == source.identity { element.apply(change) }
    restate(stop, as: element, madeFrom: source)
  }

  /// `nil` if a change to the node could show anywhere else: on a page, in a label that borrows its words, or in the tree
  /// as part of a password.
  private func onlyStop(thatSays id: NodeID) -> Int? {
    guard let view = tree[id], view.node.flow == nil, let stop = stop(covering: id) else { return nil }
    let lendsWords = labelSources.contains(id) || view.ancestors.contains { labelSources.contains($0.identity) }
    return lendsWords || view.ancestors.contains(where: \.node.isSecure) ? nil : stop
  }

  /// A stop's element, as the tree now has it. What it has from a table or a caption stays as it was.
  private func element(at stop: Int, madeFrom source: NodeView) -> Node {
    var element = source.element
    element.cell = stops[stop].node.cell
    if source.node.borrowsLabel { element.label = stops[stop].node.label }
    scriptHints.settleLanguage(of: &element)
    return element
  }

  private mutating func restate(_ stop: Int, as element: Node, madeFrom source: NodeView) {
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
}

extension Tree {
  fileprivate func isSecure(_ id: NodeID) -> Bool { self[id]?.node.isSecure == true }
}
