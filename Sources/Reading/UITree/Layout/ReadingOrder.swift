extension Node {
  /// Tops closer than this share a row.
  private static let rowTolerance: Double = 8

  /// The indices of the children that a listener can reach, in the order in which they are read.
  func readingOrder(direction: Direction) -> [Int] {
    let visible = children.indices.filter { !children[$0].isHidden }
    if let modal = visible.last(where: { children[$0].isModal }) { return [modal] }

    switch order {
    case .given:
      return visible
    case .automatic:
      return byPriority(byRows(visible, direction))
    case .ids(let ids):
      let ranks = Dictionary(ids.enumerated().map { ($1, $0) }) { first, _ in first }
      let rank = { (index: Int) in children[index].id.flatMap { ranks[$0] } ?? ids.count }
      return byPriority(byRows(visible, direction)).sorted { rank($0) < rank($1) }
    }
  }

  private func byPriority(_ indices: [Int]) -> [Int] {
    guard indices.contains(where: { children[$0].sortPriority != 0 }) else { return indices }
    return indices.sorted { children[$0].sortPriority > children[$1].sortPriority }
  }

  /// "Tops under 8 points apart" is not transitive, so a row is measured from its own highest element: it takes all
  /// that start under 8 points below that one, and the next element down starts a new row.
  private func byRows(_ indices: [Int], _ direction: Direction) -> [Int] {
    guard let first = indices.first, children[first].frame != nil else { return indices }
    var placed = indices.compactMap { index in children[index].frame.map { (index: index, row: $0.y, x: $0.x) } }
    guard placed.count == indices.count else { return indices }

    placed.sort { $0.row < $1.row }
    for position in placed.indices.dropFirst()
    where placed[position].row - placed[position - 1].row < Self.rowTolerance {
      placed[position].row = placed[position - 1].row
    }
    let sign: Double = direction == .rtl ? -1 : 1
    return placed.sorted { ($0.row, sign * $0.x, $0.index) < ($1.row, sign * $1.x, $1.index) }.map(\.index)
  }
}
