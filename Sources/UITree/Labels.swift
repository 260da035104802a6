import Documents

/// Resolves `labelledBy`.
struct Labels {
  private var sources: [String: Node] = [:]
  private(set) var warnings: [Diagnostic] = []

  init(in root: Node) {
    var wanted: Set<String> = []
    root.forEachNode { node in
      if let id = node.labelledBy { wanted.insert(id) }
    }
    if !wanted.isEmpty { collect(wanted, from: root, inheriting: Inheritance()) }
  }

  /// Whether the node is text that names a control, and so is no stop of its own.
  func namesAnother(_ node: Node) -> Bool {
    guard !sources.isEmpty, let source = node.id.flatMap({ sources[$0] }) else { return false }
    return !source.isControl && source.labelledBy == nil
  }

  /// Takes one step only, as ARIA does, so that no chain can be long and no cycle can hang.
  mutating func label(for node: Node) -> RichText? {
    guard let id = node.labelledBy else { return nil }
    guard let source = sources[id] else {
      warnings.append(Diagnostic("\"labelledBy\" names \"\(id)\", which is no node", remedy: "correct the id"))
      return nil
    }
    if source.labelledBy != nil {
      let cause = "\"labelledBy\" names \"\(id)\", which has a \"labelledBy\" of its own"
      warnings.append(Diagnostic(cause, remedy: "name the text itself"))
    }
    return (source.label ?? source.value)?.defaulting(language: source.language)
  }

  private mutating func collect(_ wanted: Set<String>, from node: Node, inheriting parent: Inheritance) {
    if let id = node.id, wanted.contains(id), sources[id] == nil { sources[id] = node.element(inheriting: parent) }
    let inherited = parent.passing(through: node)
    for child in node.representation + node.children { collect(wanted, from: child, inheriting: inherited) }
  }
}
