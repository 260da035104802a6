import SpokenText
import Support

/// Resolves `labelledBy`.
struct Labels {
  private var sources: [String: Node] = [:]
  private(set) var warnings: [Diagnostic] = []
  /// The bytes of all the labels that have been lent.
  private(set) var borrowedSize = 0

  init(in root: Node) {
    var wanted: Set<String> = []
    root.forEachNode { node in
      if let id = node.labelledBy { wanted.insert(id) }
    }
    if !wanted.isEmpty { collect(wanted, from: root, inheriting: Inheritance()) }
  }

  /// The ids of the nodes whose words other nodes borrow.
  var captionIDs: Set<String> { Set(sources.keys) }

  /// Whether the node is text that names a control, and so is no stop of its own.
  func namesAnother(_ node: Node) -> Bool {
    guard !sources.isEmpty, let source = node.id.flatMap({ sources[$0] }) else { return false }
    return !source.isControl && source.labelledBy == nil
  }

  /// Takes one step only, as ARIA does, so that no chain can be long and no cycle can hang.
  mutating func label(for node: Node) -> RichText? {
    guard let id = node.labelledBy else { return nil }
    guard let source = sources[id] else {
      warn(Diagnostic("\"labelledBy\" names no node:", quoting: id, remedy: "correct the id"), about: node)
      return nil
    }
    if source.labelledBy != nil {
      let cause = "\"labelledBy\" names a node with a \"labelledBy\" of its own:"
      warn(Diagnostic(cause, quoting: id, remedy: "name the text itself"), about: node)
    }
    borrowedSize += source.label?.size ?? 0
    return source.label?.madePrivate(if: node.secrecy.contains(.private))
  }

  private mutating func warn(_ warning: Diagnostic, about node: Node) {
    // What was meant for an id may be the label itself.
    warnings.note((node.secrecy.isEmpty ? warning : warning.withoutQuotation).harmless)
  }

  private mutating func collect(_ wanted: Set<String>, from node: Node, inheriting parent: Inheritance) {
    if let id = node.id, wanted.contains(id), sources[id] == nil {
      var source = node.element(inheriting: parent)
      source.label = (source.label ?? source.value)?.defaulting(language: source.language)
      sources[id] = source
    }
    let inherited = parent.passing(through: node)
    for child in node.standIn + node.children { collect(wanted, from: child, inheriting: inherited) }
  }
}
