import Support
import UITree

/// The cells of one table, by their rows and columns.
package struct Table: Sendable {
  package struct Entry: Sendable {
    package let node: NodeID
    package let rows: ClosedRange<Int>
    package let columns: ClosedRange<Int>
    /// The column as Chromium reports it, which ignores cells that reach down from earlier rows.
    package let listedColumn: Int

    package func span(_ axis: Cell.Header) -> ClosedRange<Int> { axis == .row ? rows : columns }
  }

  /// In reading order.
  package private(set) var entries: [Entry] = []
  package let size: (rows: Int, columns: Int)

  private let indices: [NodeID: Int]
  private let rowHeaders: Headers
  private let columnHeaders: Headers
  /// The entries that span several rows. All others are found by a binary search.
  private let tall: [Int]

  init(_ table: NodeView, numbering: Numbering) {
    var cells: [(stop: Int, cell: Cell)] = []
    var next = (row: 0, column: 1)
    for view in table.cellsOfTable {
      guard let cell = numbering.cell(of: view) ?? view.node.cell, let row = cell.row, let column = cell.column else {
        continue
      }
      let listed = view.node.cell?.column ?? (row == next.row ? next.column : 1)
      next = (row, listed + cell.columnSpan)
      cells.append((entries.count, cell))
      entries.append(
        Entry(
          node: view.identity, rows: row...row + max(cell.rowSpan, 1) - 1,
          columns: column...column + max(cell.columnSpan, 1) - 1,
          listedColumn: listed))
    }
    let (all, declared) = (entries, table.node.declaredSize)
    size = (
      max(declared.rows ?? 0, all.map(\.rows.lowerBound).max() ?? 0),
      max(declared.columns ?? 0, all.map(\.columns.upperBound).max() ?? 0)
    )
    indices = Dictionary(all.enumerated().map { ($1.node, $0) }) { first, _ in first }
    (rowHeaders, columnHeaders) = (Headers(.row, among: cells), Headers(.column, among: cells))
    tall = all.indices.filter { all[$0].rows.count > 1 }
  }

  package subscript(cell: NodeID) -> Entry? { indices[cell].map { entries[$0] } }

  /// The cells before this one that head its row or its column.
  package func headers(_ axis: Cell.Header, of entry: Entry) -> [NodeID] {
    let all = (axis == .row ? rowHeaders : columnHeaders)[entry.span(axis).lowerBound]
    return all.filter { $0 < indices[entry.node] ?? 0 }.map { entries[$0].node }
  }

  /// The cells of one row or one column, in order.
  package func entries(along axis: Cell.Header, number: Int) -> [Entry] {
    guard axis == .row else { return entries.filter { $0.columns.contains(number) } }
    let own = entries[entries.partitionPoint { $0.rows.lowerBound >= number }...].prefix {
      $0.rows.lowerBound == number
    }
    let fromAbove = tall.map { entries[$0] }.filter { $0.rows.lowerBound < number && $0.rows.contains(number) }
    return (own + fromAbove).sorted { $0.columns.lowerBound < $1.columns.lowerBound }
  }

  /// The cell that a move along a row or a column comes to, or `nil` at the table's edge. Holes are passed over.
  package func entry(from entry: Entry, moving movement: Movement, along axis: Cell.Header, number: Int) -> Entry? {
    let (line, across) = (entries(along: axis, number: number), axis == .row ? Cell.Header.column : .row)
    let (before, after) = (
      line.filter { $0.span(across).lowerBound < entry.span(across).lowerBound },
      line.filter { $0.span(across).lowerBound > entry.span(across).lowerBound }
    )
    return switch movement {
    case .first: before.first
    case .previous: before.last
    case .next: after.first
    case .last: after.last
    }
  }
}

extension NodeView {
  /// Leaves out the cells of nested tables.
  fileprivate var cellsOfTable: [NodeView] {
    content.flatMap { $0.node.roles.containsAny(of: .cells) ? [$0] : $0.node.roles[.table] ? [] : $0.cellsOfTable }
  }
}

extension TextNavigator {
  package func table(_ view: NodeView) -> Table {
    content.tables.value(for: view.identity) { Table(view, numbering: text.numbering) }
  }

  /// A position at the start of a table is in its first cell, unless a caption comes first.
  package func cell(at position: TextPosition) -> (entry: Table.Entry, table: Table)? {
    let isAtTable = self[position.node]?.node.roles.containsAny(of: [.table, .row]) == true
    return cell(around: (isAtTable ? offset(of: position).flatMap(self.position(at:))?.node : nil) ?? position.node)
  }

  /// The innermost cell that is or holds a node.
  package func cell(around id: NodeID) -> (entry: Table.Entry, table: Table)? {
    guard let cell = self[id]?.lineage.first(where: { $0.node.roles.containsAny(of: .cells) }),
      let table = cell.ancestors.first(where: \.node.roles[.table]).map(table)
    else { return nil }
    return table[cell.identity].map { ($0, table) }
  }
}
