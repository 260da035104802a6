import Support

/// Whole columns and rows. The old reading is only text, so a cell that has gone is placed by those that stayed.
extension Comparison {
  /// Where cells have gone from a row: after this column of the new table, or at 0 before them all.
  private struct Seam: Hashable {
    let table: Int
    let column: Int
  }

  /// What it explains is taken out of `removed` and `added`.
  mutating func takeChangesOfTables() -> [Change] {
    takeAdded("column", by: \.column, length: \.size.rows) + takeAdded("row", by: \.row, length: \.size.columns)
      + takeRemovedColumns() + takeRemovedRows()
  }

  private func cell(at index: Int?) -> HeardElement.TableCell? { index.flatMap { new[$0].facts?.cell } }

  private mutating func takeAdded(
    _ noun: String, by axis: KeyPath<HeardElement.TableCell, Int>, length: KeyPath<HeardElement.TableCell, Int>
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
    for index in removed.indices {
      for seam in seams(of: removed[index]) { gapsAtSeams[seam, default: []].append(index) }
    }
    var changes: [Change] = []
    for (seam, gaps) in gapsAtSeams.sorted(by: { ($0.key.table, $0.key.column) < ($1.key.table, $1.key.column) }) {
      guard let header = gaps.first.map({ removed[$0] }), gaps.count > 1, gaps.allSatisfy({ !removed[$0].old.isEmpty }),
        let rows = [header.previous, header.next].compactMap(cell(at:)).first(where: { $0.table == seam.table })?.size
          .rows,
        gaps.count == rows
      else { continue }
      // A gap that is longer than the others has lost something else as well, such as a row.
      let width = gaps.map { removed[$0].old.count }.min() ?? 0
      let cells = gaps.map { seam.column == 0 ? removed[$0].old.suffix(width) : removed[$0].old.prefix(width) }
      let names = (cells.first ?? []).map { old[$0].name }.joined(separator: ", ")
      let summary = "\(width > 1 ? "columns" : "column") \(names) removed (\((rows * width).counting("cell")))"
      changes.append(Change(.removed, summary, cells.joined().map { Change.Edit(from: old[$0], to: nil) }))
      for (gap, taken) in zip(gaps, cells) { removed[gap].old.removeAll(where: taken.contains) }
    }
    return changes
  }

  /// Between two rows, it may be the end of one or the start of the other.
  private func seams(of gap: Alignment.Gap) -> [Seam] {
    let (previous, next) = (cell(at: gap.previous), cell(at: gap.next))
    let isWithinRow = previous?.table == next?.table && previous?.row == next?.row
    let afterPrevious = previous.map { Seam(table: $0.table, column: $0.column) }
    let beforeNext = isWithinRow ? nil : next.map { Seam(table: $0.table, column: 0) }
    return [afterPrevious, beforeNext].compactMap(\.self)
  }

  private mutating func takeRemovedRows() -> [Change] {
    var changes: [Change] = []
    let headers = Set(new.filter { $0.facts?.cell?.row == 1 }.compactMap(\.facts?.label))
    for (index, gap) in removed.enumerated() {
      guard let previous = cell(at: gap.previous), case let width = previous.size.columns, width > 1,
        !gap.old.isEmpty, gap.old.count.isMultiple(of: width)
      else { continue }
      // Where rows begin alike, the gap can have slid into the middle of one.
      let firstCell = old[gap.old[max(0, width - previous.column) % width]]
      let name = HeardElement.quoted(firstCell.words.first { !headers.contains($0) } ?? firstCell.line.text)
      let rows = gap.old.count / width
      let subject = rows > 1 ? "\(rows) rows, from \(name) on," : "row \(name)"
      let summary = "\(subject) removed (\(gap.old.count.counting("cell")))"
      changes.append(Change(.removed, summary, gap.old.map { Change.Edit(from: old[$0], to: nil) }))
      removed[index].old = []
    }
    return changes
  }
}
