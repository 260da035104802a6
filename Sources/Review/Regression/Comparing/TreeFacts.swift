import Navigation
import Phrasing
import SpokenText
import Support
import UITree

/// What only the tree can tell of a line, and so is known only of a fresh screen.
struct TreeFacts {
  struct TableCell {
    /// The table's first stop.
    let table: Int
    let row: Int
    let column: Int
    let size: (rows: Int, columns: Int)
  }

  let stop: Int
  /// The stops of the outermost list, table or the like that the stop is in.
  let collection: Range<Int>?
  /// Whether the line is about a group, and not about the stop's element. It then has none of the rest.
  let isAtGroup: Bool
  /// Whether its reader says a role and then the label.
  let putsRoleFirst: Bool
  /// Its label, which some readers say at a step of its own.
  private(set) var name: String?
  /// The label and the value, each only if the line says it.
  private(set) var label: String?
  private(set) var value: String?
  private(set) var cell: TableCell?

  init(at step: Step, on screen: Screen, heardAs text: String, in style: Style) {
    putsRoleFirst = style == .nvda
    let (node, groups) = (screen.stops[step.stop].node, screen.enclosures(of: step.stop))
    (stop, isAtGroup) = (step.stop, step.kind.isAtGroup)
    collection = groups.first { !$0.isLandmark && ($0.isList || !$0.isMinor) }?.stops
    guard !isAtGroup else { return }
    let asHeard = { (own: RichText?) in (own?.shown.revealingInvisibles).flatMap { text.contains($0) ? $0 : nil } }
    (name, label, value) = (node.label?.shown, asHeard(node.label), asHeard(node.value))
    guard let row = node.cell?.row, let column = node.cell?.column, let table = groups.last(where: \.isTable) else {
      return
    }
    cell = TableCell(table: table.stops.lowerBound, row: row, column: column, size: (table.rowCount, table.columnCount))
  }
}
