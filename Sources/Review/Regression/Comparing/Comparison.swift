import Support

/// Two readings in one style, and the changes that explain the second.
struct Comparison {
  /// From this many on, stops that came, went or changed alike are told together.
  private static let fewestTogether = 3

  private let old: [HeardElement]
  private let new: [HeardElement]
  /// What has yet to be explained.
  private var removed: [Alignment.Gap]
  private var added: [Int]
  private let alignment: Alignment

  private init(from old: [HeardElement], to new: [HeardElement]) {
    self.old = old
    self.new = new
    alignment = Alignment(from: old, to: new)
    (removed, added) = (alignment.removed, alignment.added)
  }

  static func changes(from old: [HeardElement], to new: [HeardElement]) -> [Change] {
    var comparison = Comparison(from: old, to: new)
    let ofTables = comparison.takeChangesOfTables()
    return ofTables + comparison.removals + comparison.additions + comparison.moves + comparison.rewordings
  }

  private var removals: [Change] {
    removed.flatMap { gap in changes(.removed, of: gap.old.map { old[$0] }) { Change.Edit(from: $0, to: nil) } }
  }

  private var additions: [Change] {
    added.consecutiveRuns.flatMap { run in changes(.added, of: run.map { new[$0] }) { Change.Edit(from: nil, to: $0) } }
  }

  private func changes(_ kind: Change.Kind, of run: [HeardElement], edit: (HeardElement) -> Change.Edit) -> [Change] {
    guard run.count >= Self.fewestTogether, let first = run.first, let last = run.last else {
      return run.map { Change(kind, "\($0.name) \(kind.name)", [edit($0)]) }
    }
    return [Change(kind, "\(count(run.count)) \(kind.name), from \(first.name) to \(last.name)", run.map(edit))]
  }

  private var moves: [Change] {
    let moved = alignment.moved
    guard let first = moved.first else { return [] }
    let edits = moved.map { Change.Edit(from: old[$0.old], to: new[$0.new]) }
    let place = first.new > 0 ? "after \(new[first.new - 1].name)" : "the start"
    guard moved.count > 1 else { return [Change(.moved, "\(new[first.new].name) moved to \(place)", edits)] }
    let names = moved.prefix(Self.fewestTogether).map { new[$0.new].name }
    let list = (names + (moved.count > names.count ? ["…"] : [])).joined(separator: ", ")
    return [Change(.moved, "\(count(moved.count)) moved (\(list))", edits)]
  }

  private var rewordings: [Change] {
    let all = (alignment.kept + alignment.moved).flatMap { Rewording.all(from: old[$0.old], to: new[$0.new]) }
    let isKnockOn = SideEffect(of: alignment, from: old, to: new, rewordings: all).explains
    let shifted = all.filter(isKnockOn)
    let knockOn = Change(.position, "\(count(shifted.count)) renumbered as a result", shifted.map(\.edit), about: "")
    let own = Dictionary(grouping: all.filter { !isKnockOn($0) }, by: \.pattern).values.flatMap(changes(for:))
    return own + (shifted.isEmpty ? [] : [knockOn])
  }

  private func changes(for alike: [Rewording]) -> [Change] {
    guard alike.count >= Self.fewestTogether, let first = alike.first else { return alike.map(\.change) }
    let summary = "\(first.change.summary), and \(alike.count - 1) more like it"
    return [Change(first.kind, summary, alike.map(\.edit), about: first.subject)]
  }

  private func count(_ number: Int) -> String {
    number.counting((new.first ?? old.first)?.line.outcome == nil ? "stop" : "utterance")
  }
}

/// Whole columns and rows. The old reading is only text, so a cell that has gone is placed by those that stayed.
extension Comparison {
  /// Where cells have gone from a row: after this column of the new table, or at 0 before them all.
  private struct Seam: Hashable {
    let table: Int
    let rowCount: Int
    let column: Int
  }

  /// The stops that these changes explain are taken out of `removed` and `added`.
  private mutating func takeChangesOfTables() -> [Change] {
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

  /// A column was removed if every row has lost something at the same seam.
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

  /// A gap between two rows may be the end of one or the start of the other.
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

  /// A gap after the last cell may be only what followed the table.
  private func isInsideTable(_ gap: Alignment.Gap) -> Bool {
    guard let first = gap.old.first else { return false }
    let hasCellAfter = cell(at: gap.next)?.table == cell(at: gap.previous)?.table
    let (previous, next) = (gap.previous.flatMap { new[$0].facts }, gap.next.flatMap { new[$0].facts })
    let isBeforeTablesEnd = next?.isAtGroup == true && next?.stop == previous?.stop
    return hasCellAfter || isBeforeTablesEnd || old[first].hasCoordinate
  }
}

extension [Int] {
  fileprivate var consecutiveRuns: [[Int]] {
    reduce(into: []) { runs, number in
      if runs.last?.last == number - 1 { runs[runs.count - 1].append(number) } else { runs.append([number]) }
    }
  }
}
