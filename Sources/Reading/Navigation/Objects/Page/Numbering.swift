import UITree

/// Counts the members of a page's sets, and the rows and columns of its tables, where the markup does not number them.
struct Numbering: Sendable {
  /// This bounds the work for a cell that claims a million columns.
  private static let widestSpan = 1000

  private static let membersOfSets: [Role: Roles] = [
    .list: [.listitem], .descriptionList: [.term, .definition], .radiogroup: [.radio], .listbox: [.option],
    .tablist: [.tab], .tree: [.treeitem], .menu: [.menuitem], .menubar: [.menuitem],
  ]

  private var positions: [NodeID: Position] = [:]
  private var itemCounts: [NodeID: Int] = [:]
  private var cells: [NodeID: Cell] = [:]
  private var namedSets: [NodeID: Position]?
  private var entered: Set<NodeID> = []

  /// Numbers a set or a table. Call this before asking about any node inside it.
  mutating func enter(_ view: NodeView) {
    guard view.node.roles[.table] || Self.isSet(view.node), entered.insert(view.identity).inserted else { return }
    if view.node.roles[.table] { numberCells(of: view) }
    guard let roles = Self.membersOfSets[view.node.role] else { return }
    let members = view.members(roles)
    guard !members.contains(where: { $0.node.states[.inPartialSet] }) else { return }
    if view.node.role == .list || view.node.role == .descriptionList {
      itemCounts[view.identity] = members.first?.node.position?.count ?? members.count
    }
    for set in view.node.role == .tree ? members.siblingsByLevel : [members] {
      positions.merge(set.numbered) { $1 }
    }
  }

  mutating func position(of view: NodeView) -> Position? {
    guard view.node.position == nil, !view.node.states[.inPartialSet] else { return view.node.position }
    guard view.node.setName != nil else { return positions.isEmpty ? nil : positions[view.identity] }
    let sets = namedSets ?? view.positionsInNamedSets
    namedSets = sets
    return sets[view.identity]
  }

  /// `nil` unless `enter` has been called for the node's set.
  func knownPosition(of view: NodeView) -> Position? { positions[view.identity] }

  func itemCount(of view: NodeView) -> Int? { itemCounts[view.identity] }
  func cell(of view: NodeView) -> Cell? { cells.isEmpty ? nil : cells[view.identity] }

  private mutating func numberCells(of table: NodeView) {
    var row = 0
    // For each column, the last row that a cell from above reaches down to.
    var reach: [Int: Int] = [:]
    for line in table.rows {
      row = line.node.cell?.row ?? row + 1
      var column = 1
      for view in line.cellsOfRow {
        while reach[column, default: 0] >= row { column += 1 }
        var cell = view.node.cell ?? Cell(row: nil, column: nil)
        let first = cell.column ?? column
        column = first + min(cell.columnSpan, Self.widestSpan)
        if cell.rowSpan > 1 { for covered in first..<column { reach[covered] = row + cell.rowSpan - 1 } }
        (cell.row, cell.column) = (cell.row ?? row, first)
        cell.header = view.node.role == .rowheader ? .row : view.node.role == .columnheader ? .column : nil
        cells[view.identity] = cell
      }
    }
  }

  fileprivate static func isSet(_ node: Node) -> Bool { membersOfSets[node.role] != nil }
}

extension NodeView {
  /// Looks through wrappers, but not into another set. Only a tree's items have more of their set inside them.
  fileprivate func members(_ roles: Roles) -> [NodeView] {
    var found: [NodeView] = []
    func gather(_ view: NodeView) {
      guard !view.node.isHidden else { return }
      let isMember = view.node.roles.containsAny(of: roles)
      if isMember { found.append(view) }
      if isMember ? roles[.treeitem] : !Numbering.isSet(view.node) { view.forEachChild(gather) }
    }
    forEachChild(gather)
    return found
  }

  fileprivate var rows: [NodeView] {
    content.flatMap { $0.node.role == .row ? [$0] : $0.node.roles[.table] ? [] : $0.rows }
  }

  fileprivate var cellsOfRow: [NodeView] {
    content.flatMap { $0.node.roles.containsAny(of: .cells) ? [$0] : $0.node.role == .generic ? $0.cellsOfRow : [] }
  }

  /// The places of all the page's radio buttons that have a set's name. Each form and each frame has its own sets.
  fileprivate var positionsInNamedSets: [NodeID: Position] {
    var sets: [NodeID?: [String: [NodeView]]] = [:]
    (ancestors.reversed().first ?? self).forEachNode { view in
      guard let name = view.node.setName, !view.node.isHidden else { return }
      let owner = view.ancestors.first { [.form, .search, .document].contains($0.node.role) }
      sets[owner?.identity, default: [:]][name, default: []].append(view)
    }
    return Dictionary(uniqueKeysWithValues: sets.values.flatMap(\.values).flatMap(\.numbered))
  }
}

extension [NodeView] {
  fileprivate var numbered: [(NodeID, Position)] { enumerated().map { ($1.identity, Position($0 + 1, of: count)) } }

  /// A tree's items, in one list for each parent item.
  fileprivate var siblingsByLevel: [[NodeView]] {
    var (closed, open) = ([[NodeView]](), [(level: Int, items: [NodeView])]())
    for item in self {
      let level = item.node.level ?? 1
      while let last = open.last, last.level > level { closed.append(open.removeLast().items) }
      if open.last?.level != level { open.append((level, [])) }
      open[open.count - 1].items.append(item)
    }
    return closed + open.map(\.items)
  }
}
