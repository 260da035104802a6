import UITree

extension NodeView {
  /// The children of an app's element that a listener can reach, in the order in which they are read.
  func childrenInReadingOrder(direction: Direction) -> [NodeView] {
    let visible = children.filter { !$0.node.isHidden }
    if let modal = visible.last(where: { $0.node.isModal }) { return [modal] }
    switch node.order {
    case .given:
      return visible
    case .automatic:
      return visible.byRows(direction).byPriority
    case .ids(let ids):
      let ranks = Dictionary(ids.enumerated().map { ($1, $0) }) { first, _ in first }
      let rank = { (child: NodeView) in child.node.id.flatMap { ranks[$0] } ?? ids.count }
      return visible.byRows(direction).byPriority.sorted { rank($0) < rank($1) }
    }
  }
}

extension [NodeView] {
  /// Tops closer than this share a row.
  private static let rowTolerance: Double = 8

  fileprivate var byPriority: [NodeView] {
    contains { $0.node.sortPriority != 0 } ? sorted { $0.node.sortPriority > $1.node.sortPriority } : self
  }

  /// "Tops under 8 points apart" is not transitive, so a row is measured from its own highest element: it takes all
  /// that start under 8 points below that one, and the next element down starts a new row.
  fileprivate func byRows(_ direction: Direction) -> [NodeView] {
    guard first?.node.frame != nil else { return self }
    var placed = indices.compactMap { index in self[index].node.frame.map { (index: index, row: $0.y, x: $0.x) } }
    guard placed.count == count else { return self }
    placed.sort { $0.row < $1.row }
    for position in placed.indices.dropFirst()
    where placed[position].row - placed[position - 1].row < Self.rowTolerance {
      placed[position].row = placed[position - 1].row
    }
    let sign: Double = direction == .rtl ? -1 : 1
    return placed.sorted { ($0.row, sign * $0.x, $0.index) < ($1.row, sign * $1.x, $1.index) }.map { self[$0.index] }
  }
}
