import Documents

/// Walks a tree once, in reading order, and lays it out as a screen.
struct ScreenBuilder {
  /// Bounds the work for a header that claims to span a million columns, or a table that is all headers.
  private static let widestHeader = 1000
  private static let mostHeaders = 8

  private var screen = Screen()
  private var labels: Labels

  static func build(_ tree: Tree) -> Screen {
    var builder = ScreenBuilder(labels: Labels(in: tree.root))
    builder.screen.stops.reserveCapacity(tree.root.children.count)
    builder.screen.stopsByID.reserveCapacity(tree.root.children.count)
    builder.visit(tree.root, inheriting: Inheritance(), group: nil, cell: nil)
    builder.screen.title = tree.title.map { RichText(spans: $0.spans, isPrivate: tree.root.isPrivate) }
    builder.screen.platform = tree.platform
    builder.screen.warnings += builder.labels.warnings
    return builder.screen
  }

  private mutating func visit(_ node: Node, inheriting parent: Inheritance, group: Int?, cell: Cell?) {
    if let standIn = node.represented { return visit(standIn, inheriting: parent, group: group, cell: cell) }

    let first = screen.stops.count
    let disposition = labels.namesAnother(node) ? .skip : node.disposition
    let inner = disposition == .skip ? group : openGroup(for: node, inheriting: parent, in: group)
    switch disposition {
    case .skip: break
    case .stop: addStop(node, inheriting: parent, group: inner, cell: cell)
    case .descend: descend(into: node, inheriting: parent, group: inner, cell: node.cell ?? cell)
    }

    let stops = first..<screen.stops.count
    if let inner, inner != group { closeGroup(inner, around: stops) }
    if node.isModal, !stops.isEmpty, screen.modal.map({ $0.upperBound <= first }) ?? true { screen.modal = stops }
    if stops.isEmpty {
      markUnreachable(node, deeply: disposition != .descend)
    } else if disposition == .stop, !node.children.isEmpty {
      node.forEachNode { index($0.id, at: first) }
    } else {
      index(node.id, at: first)
    }
  }

  private mutating func descend(into node: Node, inheriting parent: Inheritance, group: Int?, cell: Cell?) {
    let inherited = parent.passing(through: node)
    let order = node.readingOrder(direction: inherited.direction)
    for index in order { visit(node.children[index], inheriting: inherited, group: group, cell: cell) }

    if order.count < node.children.count {
      for index in Set(node.children.indices).subtracting(order) { markUnreachable(node.children[index], deeply: true) }
    }
    if case .ids(let ids) = node.order {
      let known = Set(node.children.compactMap(\.id))
      screen.warnings += ids.filter { !known.contains($0) }.map {
        Diagnostic("\"order\" names \"\($0)\", which is no child of that node", remedy: "correct or remove the id")
      }
    }
  }

  private mutating func addStop(_ node: Node, inheriting parent: Inheritance, group: Int?, cell: Cell?) {
    var element = node.element(inheriting: parent)
    if node.labelledBy != nil { element.label = labels.label(for: node) ?? element.label }
    element.cell = node.cell ?? cell
    guard element.hasSomethingToSay else { return }
    if element.live != nil { screen.liveStops.append(screen.stops.count) }
    screen.stops.append(Stop(node: element, group: group, source: node.children.isEmpty ? [] : [node]))
  }

  private mutating func openGroup(for node: Node, inheriting parent: Inheritance, in group: Int?) -> Int? {
    guard let kind = node.containerKind else { return group }
    let inherited = parent.passing(through: node)
    // A container that is itself the stop says its label as the stop's.
    var label = node.disposition == .stop ? nil : labels.label(for: node) ?? node.label
    label = label?.defaulting(language: inherited.language)
    if inherited.isPrivate { label?.isPrivate = true }
    screen.groups.append(Group(kind: kind, role: node.role, label: label, parent: group, stops: 0..<0))
    return screen.groups.count - 1
  }

  private mutating func closeGroup(_ group: Int, around stops: Range<Int>) {
    screen.groups[group].stops = stops
    guard screen.groups[group].kind == .table else { return }
    for stop in stops {
      guard let cell = screen.stops[stop].node.cell, let axis = cell.header,
        let start = axis == .row ? cell.row : cell.column
      else { continue }
      let headers = axis == .row ? \Group.rowHeaders : \Group.columnHeaders
      for line in start..<start + min(axis == .row ? cell.rowSpan : cell.columnSpan, Self.widestHeader)
      where screen.groups[group][keyPath: headers][line, default: []].count < Self.mostHeaders {
        screen.groups[group][keyPath: headers][line, default: []].append(stop)
      }
    }
  }

  private mutating func index(_ id: String?, at stop: Int) {
    guard let id, screen.stopsByID[id]?.last != stop else { return }
    screen.stopsByID[id, default: []].append(stop)
  }

  private mutating func markUnreachable(_ node: Node, deeply: Bool) {
    if let id = node.id { screen.unreachableIDs.insert(id) }
    guard deeply else { return }
    for child in node.children { markUnreachable(child, deeply: true) }
  }
}
