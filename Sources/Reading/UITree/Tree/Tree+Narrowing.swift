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
    guard let part = tests.lazy.compactMap(root.keeping).first else {
      throw Diagnostic("there is nothing to read within", quoting: name, remedy: remedyForMissingPart)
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

  fileprivate func keeping(_ isWanted: (Node) -> Bool) -> Node? {
    guard !isHidden else { return nil }
    if isWanted(self) { return self }
    var way = Node(children: children.compactMap { $0.keeping(isWanted) })
    (way.language, way.direction, way.frame, way.order) = (language, direction, frame, order)
    return way.children.isEmpty ? nil : way
  }
}
