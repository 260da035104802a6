import SpokenText
import Support

/// A place where the focus can rest.
package struct Stop: Equatable, Sendable {
  /// The element as it is described: combined, with what it inherits, and without children.
  package internal(set) var node: Node
  /// The innermost group around it, as an index into the screen's groups.
  package let group: Int?
  /// The node as it was written, if it had children. Holds one at most.
  var source: [Node]
  /// Its own and that of all that it covers, since a value or a key that comes for it may be meant for any of them.
  package internal(set) var secrecy: Secrecy
  /// Whether it is, or covers, something that takes keys.
  package internal(set) var holdsField: Bool = false

  init(_ element: Node, madeFrom node: Node, in group: Int?) {
    self.node = element
    self.group = group
    source = node.children.isEmpty ? [] : [node]
    secrecy = element.secrecy.union(node.deepSecrecy)
    holdsField = contains(where: \.isField)
  }

  /// Whether a key that is pressed now could be part of a secret of its.
  var isEditingSecret: Bool { !secrecy.isEmpty && contains { $0.states[.isEditing] } }

  /// Whether it, or a node that it covers, passes the test.
  func contains(where test: (Node) -> Bool) -> Bool {
    var found = test(node)
    source.first?.forEachNode { found = found || test($0) }
    return found
  }

  /// The children that this one element covers.
  package var coveredChildren: [Node] { source.first?.children ?? [] }
}

/// A container, and the stops inside it.
package struct Group: Equatable, Sendable {
  package let kind: Container
  package let role: Role?
  package let label: RichText?
  package let parent: Int?
  package internal(set) var stops: Range<Int>
  /// For a table.
  var rowHeaders = Headers()
  var columnHeaders = Headers()
}

/// A tree as a listener meets it: a flat list of stops in reading order, and the groups around them.
package struct Screen: Sendable {
  /// Some two hundred nodes.
  static let smallSize = Int.kilobytes(32)

  package internal(set) var stops: [Stop] = []
  package internal(set) var groups: [Group] = []
  package internal(set) var title: RichText?
  package internal(set) var platform: Platform?
  /// The stops of the modal element, if there is one.
  package internal(set) var modal: Range<Int>?
  package internal(set) var liveStops: [Int] = []
  package internal(set) var warnings: [Diagnostic] = []

  /// For each id, the stop that it is, that covers it, or that comes first inside it.
  var stopsByID: [String: [Int]] = [:]
  /// Nodes that exist, but are hidden, behind a modal or silent.
  var unreachableIDs: Set<String> = []
  /// Whether the whole of it is.
  package internal(set) var isPrivate: Bool = false
  /// The secrecy of all its nodes together.
  var secrecy: Secrecy = []
  /// That of its fields together.
  package internal(set) var fieldSecrecy: Secrecy = []
  /// The stops that are secret and say that they are being edited.
  var editedSecrets: [Int: Secrecy] = [:]
  /// The bytes that are said again in other stops than their own, as labels and as headers.
  package internal(set) var borrowedSize: Int = 0
  /// About how many bytes it holds, counted only as far as tells whether it is small.
  var size = 0
  var index = StopIndex()

  package init() {}

  package init(_ tree: Tree) {
    self = ScreenBuilder.build(tree)
  }

  /// Whether whatever is asked of it is sure to take only a moment.
  package var isSmall: Bool { size + borrowedSize <= Self.smallSize }

  /// The groups around a stop, outermost first.
  package func groups(around stop: Int) -> [Group] {
    guard let innermost = stops[stop].group else { return [] }
    return sequence(first: groups[innermost]) { $0.parent.map { groups[$0] } }.reversed()
  }

  /// The cells that head a stop's row or column. A cell is never its own header.
  package func headers(_ axis: Cell.Header, of stop: Int) -> [Node] {
    guard let cell = stops[stop].node.cell, let line = cell.line(axis),
      let table = groups(around: stop).last(where: { $0.kind == .table })
    else { return [] }
    return (axis == .row ? table.rowHeaders : table.columnHeaders)[line].map { stops[$0].node }.filter {
      $0.cell != cell
    }
  }

  /// The secrecy of the fields that say that they are being edited.
  package var editingSecrecy: Secrecy {
    editedSecrets.isEmpty ? [] : editedSecrets.values.contains { $0.contains(.secure) } ? .secure : .private
  }

  /// Whether the target is the stop or a node that it covers, and not merely a container that begins with it.
  package func stop(_ stop: Int, is target: Target) -> Bool {
    target.id.map { id in stops[stop].contains { $0.id == id } } ?? true
  }

  /// The secrecy that a new value is under, when it is for the stop or for the node called `id` among those it covers.
  package func secrecy(at stop: Int, id: String?) -> Secrecy {
    guard let id, id != stops[stop].node.id, let written = stops[stop].source.first else { return stops[stop].secrecy }
    return written.secrecy(ofNodeCalled: id) ?? stops[stop].secrecy
  }

  /// Changes the element at `stop`, or the node called `id` among those that it covers.
  package mutating func update(_ stop: Int, id: String?, with change: Node.Change) {
    let before = stops[stop].node
    stops[stop].apply(change, to: id)
    let after = stops[stop].node
    // A copy of the screen as it was may share the index.
    if isKnownUniquelyReferenced(&index) { index.update(stop, from: before, on: self) } else { index = StopIndex() }
    if isSmall { size += after.size - before.size }
    noteSecrecy(of: stop)
  }

  mutating func noteSecrecy(of stop: Int) {
    let added = stops[stop].secrecy
    guard !added.isEmpty else { return }
    secrecy.formUnion(added)
    if stops[stop].holdsField { fieldSecrecy.formUnion(added) }
    editedSecrets[stop] = stops[stop].isEditingSecret ? added : nil
  }
}

extension Stop {
  fileprivate mutating func apply(_ change: Node.Change, to id: String?) {
    defer {
      secrecy.formUnion(node.secrecy.union(change.secrecy))
      holdsField = contains(where: \.isField)
    }
    // A secure field speaks for all that is inside it.
    guard var written = source.first, !written.secrecy.contains(.secure) else { return node.apply(change) }

    if id == nil || id == node.id {
      written.apply(change)
      if !written.mergesChildren { node.apply(change) }
    } else {
      written.changeEachNode { if $0.id == id { $0.apply(change) } }
    }
    source = [written]
    guard written.mergesChildren else { return }

    let inherited = Inheritance(
      language: node.language, direction: written.direction ?? .ltr, live: node.live)
    var element = written.element(inheriting: inherited)
    element.borrowedActions = node.borrowedActions
    element.cell = node.cell
    if written.labelledBy != nil { element.label = node.label }
    node = element
  }
}
