import SpokenText
import Support

/// Walks a tree once, in reading order, and lays it out as a screen.
struct ScreenBuilder {
  /// This bounds the work for captions inside captions.
  private static let mostStopsInCaption = 32

  private var screen: Screen
  private var labels: Labels

  static func build(_ tree: Tree) -> Screen {
    var builder = ScreenBuilder(screen: Screen(withoutStops: tree), labels: Labels(in: tree.root))
    builder.screen.isJapanese = tree.root.isJapanese
    builder.reserveRoom(forStops: tree.root.children.count)
    builder.visit(tree.root, inheriting: Inheritance(), group: nil, cell: nil)
    builder.finish()
    return builder.screen
  }

  private mutating func reserveRoom(forStops count: Int) {
    screen.stops.reserveCapacity(count)
    screen.stopsByID.reserveCapacity(count)
    screen.stopsByNode.reserveCapacity(count)
  }

  private mutating func finish() {
    let root = screen.tree.root
    screen.size = screen.title?.size ?? 0
    root.measure(into: &screen.size, upTo: Screen.smallSize)
    screen.secrets.ofAllNodes = root.deepSecrecy
    screen.captionIDs = labels.captionIDs
    screen.warnings.note(labels.warnings)
    screen.borrowedSize += labels.borrowedSize
  }

  private mutating func visit(_ node: Node, inheriting parent: Inheritance, group: Int?, cell: Cell?) {
    if let standIn = node.placedStandIn { return visit(standIn, inheriting: parent, group: group, cell: cell) }

    if node.unread != nil, !node.isHidden { screen.unreadNodes.append(node) }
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
    let holdsModal = screen.modal.map { $0.upperBound > first } ?? false
    if node.isModal, !stops.isEmpty, !holdsModal { screen.modal = stops }
    if node.isAtomic, let identity = node.identity { screen.stopsOfAtomicNodes[identity] = stops }
    let holdsFocus = screen.focusedStop.map(stops.contains) ?? false
    let hasFocus = disposition == .stop ? node.includesNode(where: \.isFocused) : node.isFocused
    if hasFocus, !holdsFocus, !stops.isEmpty { screen.focusedStop = first }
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
      for id in ids where !known.contains(id) && screen.warnings.count < Limits.warnings {
        let warning = Diagnostic(
          "\"order\" names no child of that node:", quoting: id, remedy: "correct or remove the id")
        // What was meant for an id may be a label.
        screen.warnings.note((node.deepSecrecy.isEmpty ? warning : warning.withoutQuotation).harmless)
      }
    }
  }

  private mutating func addStop(_ node: Node, inheriting parent: Inheritance, group: Int?, cell: Cell?) {
    var element = node.element(inheriting: parent)
    if node.labelledBy != nil { element.label = labels.label(for: node) ?? element.label }
    element.cell = node.cell ?? cell
    screen.settleLanguage(of: &element)
    guard element.hasSomethingToSay else { return }
    if element.hasClippedText { screen.warnings.note(.clippedText(line: node.origin.line)) }
    let index = screen.stops.count
    if element.live != nil { screen.liveStops.append(index) }
    if let identity = node.identity { screen.stopsByNode[identity] = index }
    let stop = Stop(element, madeFrom: node, in: firstMajorGroup(from: group), enclosure: group)
    screen.secrets.note(stop, at: index, on: screen.platform)
    screen.stops.append(stop)
  }

  private func firstMajorGroup(from group: Int?) -> Int? {
    guard let group, screen.groups[group].isMinor else { return group }
    return firstMajorGroup(from: screen.groups[group].parent)
  }

  private mutating func openGroup(for node: Node, inheriting parent: Inheritance, in group: Int?) -> Int? {
    let isMinorGroup = node.role != nil && node.disposition == .descend
    guard node.containerKind != nil || isMinorGroup else { return group }
    let inherited = parent.passing(through: node)
    // A container that is itself the stop says its label as the stop's.
    var label = node.disposition == .stop ? nil : labels.label(for: node) ?? node.label
    label = label?.defaulting(language: inherited.language ?? screen.assumedLanguage(of: label))
    let hasDescription = screen.platform == .web && node.disposition != .stop
    let description = hasDescription ? node.hint?.defaulting(language: inherited.language) : nil
    let listsAround = group.map { screen.groups[$0].listDepth } ?? 0
    screen.groups.append(Group(node, label: label, description: description, parent: group, listsAround: listsAround))
    if node.role == .term, let group { screen.groups[group].termCount += 1 }
    return screen.groups.count - 1
  }

  private mutating func closeGroup(_ group: Int, around stops: Range<Int>) {
    screen.groups[group].stops = stops
    if screen.groups[group].kind == .list, screen.groups[group].itemCount == nil {
      screen.groups[group].itemCount = stops.first.flatMap { screen.stops[$0].node.position?.count }
    }
    if screen.groups[group].kind == .table { surveyTable(group, around: stops) }
    if screen.groups[group].role == .figcaption, let figure = screen.groups[group].parent {
      let words = screen.stops[stops].prefix(Self.mostStopsInCaption).compactMap { $0.holdsField ? nil : $0.node.label }
      screen.groups[figure].figureCaption = RichText(joining: words, separator: " ")
    }
  }

  private mutating func surveyTable(_ group: Int, around stops: Range<Int>) {
    let cells = stops.compactMap { stop in screen.stops[stop].node.cell.map { (stop: stop, cell: $0) } }
    screen.groups[group].rowCount = cells.lazy.compactMap(\.cell.row).max() ?? 0
    screen.groups[group].columnCount = cells.lazy.compactMap(\.cell.lastColumn).max() ?? 0
    let (rows, columns) = (Headers(.row, among: cells), Headers(.column, among: cells))
    (screen.groups[group].rowHeaders, screen.groups[group].columnHeaders) = (rows, columns)
    for (stop, cell) in cells {
      let headers = (cell.row.map { rows[$0] } ?? []) + (cell.column.map { columns[$0] } ?? [])
      for header in headers where header != stop {
        let node = screen.stops[header].node
        screen.borrowedSize += (node.label?.size ?? 0) + (node.value?.size ?? 0)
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

extension Node {
  fileprivate var hasClippedText: Bool {
    let isClipped = { (text: RichText?) in text?.isClipped == true }
    return isClipped(label) || isClipped(value) || isClipped(hint) || isClipped(placeholder) || isClipped(error)
  }
}

extension Diagnostic {
  fileprivate static func clippedText(line: Int?) -> Diagnostic {
    Diagnostic(
      "a text is read only as far as its first \(Limits.textBytes) bytes",
      remedy: "split it, or leave it out with --within", line: line)
  }
}
