import Support

/// Whole columns and rows. The old reading is only text, so a cell that has gone is placed by those that stayed.
extension Comparison {
  /// Where cells have gone from a row: after this column of the new table, or at 0 before them all.
  private struct Seam: Hashable {
    let table: Int
    let rowCount: Int
    let column: Int
  }

  /// What it explains is taken out of `removed` and `added`.
  mutating func takeChangesOfTables() -> [Change] {
    takeAdded("column", by: \.column, length: \.size.rows) + takeAdded("row", by: \.row, length: \.size.columns)
      + takeRemovedColumns() + takeRemovedRows()
  }

  private func cell(at index: Int?) -> TreeFacts.TableCell? { index.flatMap { new[$0].facts?.cell } }

  private mutating func takeAdded(
    _ noun: String, by axis: KeyPath<TreeFacts.TableCell, Int>, length: KeyPath<TreeFacts.TableCell, Int>
  ) -> [Change] {
    let lines = Dictionary(grouping: new.indices) { index in cell(at: index).map { [$0.table, $0[keyPath: axis]] } }
    let newcomers = Set(added)
    let oldTables = Set(new.indices.filter { !newcomers.contains($0) }.compactMap { cell(at: $0)?.table })
    let whole = lines.values.compactMap { stops -> (stops: [Int], change: Change)? in
      guard let first = stops.first, let cell = cell(at: first), oldTables.contains(cell.table),
        cell[keyPath: length] > 1, stops.allSatisfy(newcomers.contains)
      else { return nil }
      let summary = "\(noun) \(new[first].name) added (\(cell[keyPath: length].counting("cell")))"
      return (stops, Change(.added, summary, stops.map { Change.Edit(from: nil, to: new[$0]) }))
    }
    let explained = Set(whole.flatMap(\.stops))
    added.removeAll(where: explained.contains)
    return whole.map(\.change)
  }

  private mutating func takeRemovedColumns() -> [Change] {
    var gapsAtSeams: [Seam: [Int]] = [:]
    for (index, gap) in removed.enumerated() {
      for seam in seams(of: gap) { gapsAtSeams[seam, default: []].append(index) }
    }
    let inOrder = gapsAtSeams.sorted { ($0.key.table, $0.key.column) < ($1.key.table, $1.key.column) }
    return inOrder.compactMap { takeRemovedColumn(at: $0.key, from: $0.value) }
  }

  /// There is one if every row has lost something at the same seam.
  private mutating func takeRemovedColumn(at seam: Seam, from gaps: [Int]) -> Change? {
    let lengths = gaps.map { removed[$0].old.count }
    // A cell can hold several stops. A gap that is longer than the others has lost more, such as a row.
    guard gaps.count == seam.rowCount, let stopsInRow = lengths.dropFirst().min(), let columns = lengths.min(),
      columns > 0
    else { return nil }
    let rows = gaps.enumerated().map { row, gap in
      let count = row == 0 ? columns : stopsInRow
      return seam.column == 0 ? removed[gap].old.suffix(count) : removed[gap].old.prefix(count)
    }
    for (gap, taken) in zip(gaps, rows) { removed[gap].old.removeAll(where: taken.contains) }
    let names = (rows.first ?? []).map { old[$0].name }.joined(separator: ", ")
    let summary = "\(columns > 1 ? "columns" : "column") \(names) removed (\((gaps.count * columns).counting("cell")))"
    return Change(.removed, summary, rows.joined().map { Change.Edit(from: old[$0], to: nil) })
  }

  /// Between two rows, it may be the end of one or the start of the other.
  private func seams(of gap: Alignment.Gap) -> [Seam] {
    let (previous, next) = (cell(at: gap.previous), cell(at: gap.next))
    let isWithinRow = previous?.table == next?.table && previous?.row == next?.row
    let afterPrevious = previous.map { Seam(table: $0.table, rowCount: $0.size.rows, column: $0.column) }
    let beforeNext = isWithinRow ? nil : next.map { Seam(table: $0.table, rowCount: $0.size.rows, column: 0) }
    return [afterPrevious, beforeNext].compactMap(\.self)
  }

  private mutating func takeRemovedRows() -> [Change] {
    let rows = Dictionary(grouping: new.indices) { index in cell(at: index).map { [$0.table, $0.row] } }
    return removed.indices.compactMap { index in
      let gap = removed[index]
      guard let previous = gap.previous, let cell = cell(at: previous), cell.size.columns > 1, isInsideTable(gap) else {
        return nil
      }
      // The rows that stayed show how many stops one has. The first is likely to be the headers'.
      let (ownRow, nextRow) = (rows[[cell.table, cell.row]] ?? [], rows[[cell.table, cell.row + 1]])
      let lengths = [nextRow?.count, cell.row > 1 ? ownRow.count : nil, cell.size.columns].compactMap(\.self)
      guard let length = lengths.first(where: gap.old.count.isMultiple) else { return nil }
      removed[index].old = []

      // Where rows begin alike, the gap can have slid into the middle of one.
      let restOfRow = ownRow.count { $0 > previous }
      let (name, count) = (old[gap.old[restOfRow % length]].name, gap.old.count / length)
      let subject = count > 1 ? "\(count) rows, from \(name) on," : "row \(name)"
      let summary = "\(subject) removed (\((count * cell.size.columns).counting("cell")))"
      return Change(.removed, summary, gap.old.map { Change.Edit(from: old[$0], to: nil) })
    }
  }

  /// After the last cell, it may be only what followed the table.
  private func isInsideTable(_ gap: Alignment.Gap) -> Bool {
    guard let first = gap.old.first else { return false }
    let hasCellAfter = cell(at: gap.next)?.table == cell(at: gap.previous)?.table
    let (previous, next) = (gap.previous.flatMap { new[$0].facts }, gap.next.flatMap { new[$0].facts })
    let isBeforeTablesEnd = next?.isAtGroup == true && next?.stop == previous?.stop
    return hasCellAfter || isBeforeTablesEnd || old[first].hasCoordinate
  }
}
