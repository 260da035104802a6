import Support
import UITree

/// The header cells of a table's rows, or of its columns. A line is one row or one column.
struct Headers: Equatable, Sendable {
  // These bound the work for a header that claims to span a million lines, or a table that is all headers.
  private static let widestSpan = 1000
  private static let mostForOneLine = 8

  /// Only the lines that have a cell, in order.
  private var lines: [Int] = []
  /// For each of `lines`, the stops that are its headers.
  private var stops: [[Int]] = []

  init() {}

  init(_ axis: Cell.Header, among cells: [(stop: Int, cell: Cell)]) {
    lines = Set(cells.compactMap { $0.cell.line(axis) }).sorted()
    stops = lines.map { _ in [] }
    for (stop, cell) in cells where cell.header == axis {
      guard let first = cell.line(axis) else { continue }
      let end = first + min(axis == .row ? cell.rowSpan : cell.columnSpan, Self.widestSpan)
      for place in lines.insertionPoint(of: first)..<lines.insertionPoint(of: end)
      where stops[place].count < Self.mostForOneLine {
        stops[place].append(stop)
      }
    }
  }

  subscript(line: Int) -> [Int] {
    let place = lines.insertionPoint(of: line)
    return lines.indices.contains(place) && lines[place] == line ? stops[place] : []
  }
}

extension Cell {
  var lastColumn: Int? { column.map { $0 + columnSpan - 1 } }

  func line(_ axis: Header) -> Int? { axis == .row ? row : column }
}
