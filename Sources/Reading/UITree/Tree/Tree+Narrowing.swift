import SpokenText
import Support

extension Tree {
  private static let mostPartsListed = 8

  /// Only the elements that have this role, or else this id, or else this label, with all that is inside them. They
  /// keep what they inherit, such as a language. After a `#`, it is an id.
  package func narrowed(to name: String) throws -> Tree {
    let id = String(name.trimmingPrefix("#"))
    let role = name.foldedKeyword
    let label = name.trimmed.lowercased()
    let couldBeRole = name == id
    let hasRole = { (node: Node) -> Bool in couldBeRole && node.roleName?.foldedKeyword == role }
    let hasID = { (node: Node) -> Bool in node.id == name || node.id == id }
    let hasLabel = { (node: Node) -> Bool in node.label?.shown.lowercased() == label }
    let isContainerWithLabel = { (node: Node) -> Bool in hasLabel(node) && !node.children.isEmpty }
    let tests: [(Node) -> Bool] = [hasRole, hasID, isContainerWithLabel, hasLabel]
    guard let isWanted = tests.first(where: root.shows) else {
      throw Diagnostic("there is nothing to read within", quoting: name, remedy: remedyForMissingPart)
    }
    guard let part = root.keeping(isWanted) else {
      throw Diagnostic("a modal keeps the listener from", quoting: name, remedy: "close it first, or read within it")
    }
    return changingRoot { $0 = part }
  }

  private var remedyForMissingPart: String {
    var roles: [String] = []
    root.forEachNode { if let role = $0.roleName, !$0.children.isEmpty, !roles.contains(role) { roles.append(role) } }
    let examples = roles.prefix(Self.mostPartsListed).joined(separator: ", ")
    return "name an id, a label or a role" + (roles.isEmpty ? "" : ", such as \(examples)")
  }
}

extension Node {
  fileprivate var roleName: String? { role?.name ?? container?.name }

  /// Whether this node, or one beneath it, passes the test and is not hidden.
  fileprivate func shows(_ isWanted: (Node) -> Bool) -> Bool {
    !isHidden && (isWanted(self) || children.contains { $0.shows(isWanted) })
  }

  /// The wanted nodes and the way down to them, without any that a modal covers.
  fileprivate func keeping(_ isWanted: (Node) -> Bool) -> Node? {
    guard !isHidden else { return nil }
    if isWanted(self) { return self }
    let reachable = children.last { $0.shows(\.isModal) }.map { [$0] } ?? children
    var way = Node(children: reachable.compactMap { $0.keeping(isWanted) })
    way.unread = unread
    (way.language, way.direction, way.frame, way.order) = (language, direction, frame, order)
    return way.children.isEmpty ? nil : way
  }
}
