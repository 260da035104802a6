import SpokenText
import Support
import UITree

extension Screen {
  private static let mostPartsListed = 8

  /// Only the elements that have this role, or else this id, or else this label, with all that is inside them. They
  /// keep what they inherit, such as a language. After a `#`, the name is an id.
  package func narrowed(to name: String) throws -> Tree {
    let id = String(name.trimmingPrefix("#"))
    let role = name == id ? name.foldedKeyword : nil
    let label = name.trimmed.lowercased()
    let runs = Set(
      stops.filter { $0.node.isText && $0.node.label?.shown.lowercased() == label }.flatMap {
        [$0.identity] + $0.laterTexts
      })
    let hasRole = { (view: NodeView) in role != nil && view.node.roleName?.foldedKeyword == role }
    let hasID = { (view: NodeView) in view.node.id == name || view.node.id == id }
    let hasLabel = { (view: NodeView) in
      view.node.isText ? runs.contains(view.identity) : view.node.label?.shown.lowercased() == label
    }
    let isContainerWithLabel = { (view: NodeView) in
      hasLabel(view) && !view.childIDs.isEmpty && (view.node.flow == nil || view.node.roleName != nil)
    }
    // Many roles are everyday words, such as "time" and "code", so an id or a label comes before those.
    let hasAnyRole = { (view: NodeView) in view.node.flow != nil && view.node.role.name.foldedKeyword == role }
    let tests: [(NodeView) -> Bool] = [hasRole, hasID, isContainerWithLabel, hasLabel, hasAnyRole]
    guard let isWanted = tests.first(where: tree.root.shows) else {
      throw Diagnostic("there is nothing to read within", quoting: name, remedy: remedyForMissingPart)
    }
    return try narrowed(by: isWanted, called: name)
  }

  /// Only these nodes, with all that is inside them.
  package func narrowed(to nodes: Set<NodeID>) throws -> Tree {
    let isWanted = { (view: NodeView) in nodes.contains(view.identity) }
    guard tree.root.shows(isWanted) else { throw Diagnostic.elementIsUnheard }
    return try narrowed(by: isWanted, called: "that element")
  }

  private func narrowed(by isWanted: (NodeView) -> Bool, called name: String) throws -> Tree {
    guard var part = tree.root.keeping(isWanted) else {
      throw Diagnostic("a modal keeps the listener from", quoting: name, remedy: "close it first, or read within it")
    }
    // A page's items and cells are counted among siblings that may now be gone.
    part.changeEachNode { branch in
      // So may the node that an app's element takes its label from.
      if branch.node.borrowsLabel, let source = branch.identity.flatMap({ tree[$0] })?.related(by: .labelledBy).first {
        branch.label = source.element.wordsToLend ?? branch.label
      }
      guard branch.flow != nil, let stop = branch.identity.flatMap({ stopsByNode[$0] }) else { return }
      (branch.node.position, branch.node.cell) = (stops[stop].node.position, stops[stop].node.cell)
    }
    return Tree(part, title: tree.title, platform: platform)
  }

  private var remedyForMissingPart: String {
    var roles: [String] = []
    tree.root.forEachNode {
      if let role = $0.node.roleName, !$0.childIDs.isEmpty, !roles.contains(role) { roles.append(role) }
    }
    let examples = roles.prefix(Self.mostPartsListed).joined(separator: ", ")
    return "name an id, a label or a role" + (roles.isEmpty ? "" : ", such as \(examples)")
  }
}

extension Node {
  fileprivate var roleName: String? {
    let isNoContainer = flow != nil && label == nil && [.group, .region].contains(role)
    return isNoContainer ? nil : specificRole?.name ?? container?.name
  }
}

extension NodeView {
  /// Whether this node, or one beneath it, passes the test and is not hidden.
  fileprivate func shows(_ isWanted: (NodeView) -> Bool) -> Bool {
    !node.isHidden && (isWanted(self) || children.contains { $0.shows(isWanted) })
  }

  /// The wanted nodes and the way down to them, without any that a modal covers.
  fileprivate func keeping(_ isWanted: (NodeView) -> Bool) -> Branch? {
    guard !node.isHidden else { return nil }
    if isWanted(self) { return branch }
    let reachable = children.last { $0.shows(\.node.isModal) }.map { [$0] } ?? children
    var way = node.flow.map { Node(.presentation, flow: node.flowsWithText ? $0 : .block) } ?? Node()
    (way.language, way.direction, way.frame, way.order, way.unread) = (
      node.language, node.direction, node.frame, node.order, node.unread
    )
    (way.live, way.actions) = (node.live, node.actions)
    let kept = reachable.compactMap { $0.keeping(isWanted) }
    return kept.isEmpty ? nil : Branch(way, children: kept)
  }
}

extension Diagnostic {
  package static let elementIsUnheard = Diagnostic(
    "a screen reader cannot reach that element",
    remedy: "check that it is on this page, and is not empty, hidden, aria-hidden or behind a modal")
}
