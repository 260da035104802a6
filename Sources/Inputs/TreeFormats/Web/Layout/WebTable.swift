import UITree

/// Gives the cells of a table their rows and columns. They are counted, unless the markup says otherwise.
struct WebTable {
  /// This bounds the work for a cell that claims a million columns.
  private static let widestSpan = 1000

  private var row = 0
  /// For each column, the last row that a cell from above reaches down to.
  private var reach: [Int: Int] = [:]

  static func nodes(inside table: WebElement) -> [Node] {
    var numbering = WebTable()
    return table.children.flatMap { numbering.nodes(for: $0) }.withoutCaptions(inside: table.name)
  }

  private mutating func nodes(for element: WebElement) -> [Node] {
    guard element.role != "row" else { return cells(of: element).anchored(to: element) }
    guard element.children.contains(where: { $0.role == "row" }) else { return WebPage.nodes(for: element) }
    return element.children.flatMap { nodes(for: $0) }
  }

  private mutating func cells(of line: WebElement) -> [Node] {
    row = line.place.row ?? row + 1
    var column = 1
    return line.children.filter { WebElement.cellRoles.contains($0.role) }.compactMap { cell in
      while reach[column, default: 0] >= row { column += 1 }
      let place = cell.place
      let first = place.column ?? column
      column = first + min(place.columnSpan, Self.widestSpan)
      if place.rowSpan > 1 { for covered in first..<column { reach[covered] = row + place.rowSpan - 1 } }

      let inner = WebPage.nodes(for: cell)
      guard var node = inner.count > 1 ? Node.wrapping(inner) : inner.first else { return nil }
      let position = Cell(
        row: place.row ?? row, column: first, rowSpan: place.rowSpan, columnSpan: place.columnSpan,
        header: ["rowheader": .row, "columnheader": .column][cell.role])
      node.cell = position
      return node
    }
  }
}
