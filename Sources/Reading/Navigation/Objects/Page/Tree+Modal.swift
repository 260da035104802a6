import UITree

extension Tree {
  /// For each node around the open modal dialog, the child that leads to it. Of several dialogs, the last is in front.
  var pathToModal: [NodeID: NodeID] {
    let isOpen = { (view: NodeView) in
      view.node.isModal && view.node.container != nil
        && view.includesNode { $0.label?.isBlank == false || $0.isControl }
    }
    guard nodes(where: { $0.isModal && $0.flow != nil }).contains(where: isOpen) else { return [:] }
    var front = root
    func search(_ view: NodeView) {
      guard !view.node.isHidden else { return }
      if isOpen(view) { front = view }
      view.forEachChild(search)
    }
    search(root)
    let path = front.lineage.map(\.identity)
    return Dictionary(uniqueKeysWithValues: zip(path.dropFirst(), path))
  }
}
