import Documents

/// A place where the focus can rest.
package struct Stop: Equatable, Sendable {
  /// The element as it is described: combined, with what it inherits, and without children.
  package internal(set) var node: Node
  /// The innermost group around it, as an index into the screen's groups.
  package let group: Int?
  /// The node as it was written, if it had children. Holds one at most.
  var source: [Node]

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
  /// For a table: its header cells, by the row or the column that they head.
  var rowHeaders: [Int: [Int]] = [:]
  var columnHeaders: [Int: [Int]] = [:]
}

/// A tree as a listener meets it: a flat list of stops in reading order, and the groups around them.
package struct Screen: Sendable {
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

  package init() {}

  package init(_ tree: Tree) {
    self = ScreenBuilder.build(tree)
  }

  /// The groups around a stop, outermost first.
  package func groups(around stop: Int) -> [Group] {
    guard let innermost = stops[stop].group else { return [] }
    return sequence(first: groups[innermost]) { $0.parent.map { groups[$0] } }.reversed()
  }

  /// The cells that head a stop's row or column. A cell is never its own header.
  package func headers(_ axis: Cell.Header, of stop: Int) -> [Node] {
    guard let cell = stops[stop].node.cell, let table = groups(around: stop).last(where: { $0.kind == .table }),
      let headers = axis == .row
        ? cell.row.flatMap({ table.rowHeaders[$0] }) : cell.column.flatMap({ table.columnHeaders[$0] })
    else { return [] }
    return headers.map { stops[$0].node }.filter { $0.cell != cell }
  }

  /// Changes the element at `stop`, or the node called `id` among those that it covers.
  package mutating func update(_ stop: Int, id: String?, _ change: (inout Node) -> Void) {
    let before = stops[stop].node
    guard var source = stops[stop].source.first, source.mergesChildren else {
      change(&stops[stop].node)
      stops[stop].node.concealSecureValue()
      return stops[stop].node.markPrivateTexts()
    }
    var isCovered = false
    source.changeEachNode { node in
      guard let id, node.id == id else { return }
      isCovered = true
      change(&node)
    }
    if !isCovered { change(&source) }
    let inherited = Inheritance(
      language: before.language, direction: source.direction ?? .ltr, live: before.live, isPrivate: before.isPrivate)
    var element = source.element(inheriting: inherited)
    element.actions = before.actions
    element.cell = before.cell
    if source.labelledBy != nil { element.label = before.label }
    stops[stop].source = [source]
    stops[stop].node = element
  }
}
