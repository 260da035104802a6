import SpokenText
import UITree

/// Cuts the text into units. Each list of ranges is in order, and no two of them overlap.
extension FlatText {
  var paragraphs: [Range<Int>] { ranges(startingWhere: startsParagraph) }
  var words: [Range<Int>] { ranges { startsParagraph($0) || startsWord($0) || controlEdges.contains($0) } }

  /// A longer paragraph is cut at the last start of a word or of a node that fits, or else at the limit.
  /// Layout plays no part, so the lines are the same on every machine.
  func lines(ofAtMost length: Int) -> [Range<Int>] {
    let (runStarts, length) = (Set(runs.map(\.offsets.lowerBound)), max(length, 1))
    var lines: [Range<Int>] = []
    for var rest in paragraphs {
      while rest.count - (spacing[rest.upperBound - 1] == .newline ? 1 : 0) > length {
        let cuts = rest.lowerBound + 1...rest.lowerBound + length
        let cut = cuts.last { startsWord($0) || runStarts.contains($0) } ?? cuts.upperBound
        lines.append(rest.lowerBound..<cut)
        rest = cut..<rest.upperBound
      }
      lines.append(rest)
    }
    return lines
  }

  /// A cell that holds a table gives way to that table's cells.
  func cells(in tree: Tree) -> [Range<Int>] {
    let isCell = { (view: NodeView) in view.node.roles.containsAny(of: .cells) || view.node.cell != nil }
    var cells: [(node: NodeID, offsets: Range<Int>)] = []
    for run in runs {
      guard let cell = tree[run.node]?.lineage.first(where: isCell) else { continue }
      let start = cells.last?.node == cell.identity ? cells.removeLast().offsets.lowerBound : run.offsets.lowerBound
      cells.append((cell.identity, start..<run.offsets.upperBound))
    }
    return cells.map(\.offsets)
  }

  private func startsParagraph(_ offset: Int) -> Bool { blockEdges.contains(offset) || spacing[offset - 1] == .newline }
  private func startsWord(_ offset: Int) -> Bool { spacing[offset] == .none && spacing[offset - 1] != .none }

  private func ranges(startingWhere isStart: (Int) -> Bool) -> [Range<Int>] {
    let starts = spacing.indices.filter { $0 == 0 || isStart($0) }
    return zip(starts, starts.dropFirst() + [count]).map { $0..<$1 }
  }
}
