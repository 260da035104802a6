import Support
import UITree

/// A node, or a stretch of text, that a quick key can come to.
package struct Match: Sendable {
  /// Absent for the kinds that are found by their text.
  package let node: NodeID?
  package let range: Range<Int>
}

extension TextNavigator {
  /// This many characters between two links end a run of links.
  private static let shortestTextAfterLinks = 30

  /// In the order in which they start.
  package func matches(for sought: QuickKeyTarget) -> [Match] {
    content.matches.value(for: sought) {
      switch sought.kind {
      case .textParagraph:
        ranges(of: .paragraph).filter { plainText(in: $0)?.hasClause == true }.map { Match(node: nil, range: $0) }
      case .nonLinkText: textsAfterLinks
      default:
        text.elements.compactMap { id in
          guard let range = extent(of: id), !range.isEmpty, self[id].map(sought.matches) == true else { return nil }
          return Match(node: id, range: range)
        }
      }
    }
  }

  /// Where a quick key lands, or `nil` if nothing is left that way. A move back skips the match that holds `offset`.
  package func match(for sought: QuickKeyTarget, moving movement: Movement, from offset: Int?) -> Match? {
    let all = matches(for: sought)
    guard let offset, movement == .next || movement == .previous else {
      return movement.isForward ? all.first : all.last
    }
    let next = all.partitionPoint { $0.range.lowerBound > offset }
    guard movement == .previous else { return all[next...].first }
    guard let last = all[..<next].last, last.range.contains(offset) else { return all[..<next].last }
    return all[..<all.partitionPoint { $0.range.lowerBound >= last.range.lowerBound }].last
  }

  private var textsAfterLinks: [Match] {
    let links = matches(for: QuickKeyTarget(.link)).map(\.range)
    return zip(links, links.dropFirst().map(\.lowerBound) + [text.count]).compactMap { link, next in
      guard next - link.upperBound >= Self.shortestTextAfterLinks, let line = range(of: .line, at: link.upperBound)
      else { return nil }
      return Match(node: nil, range: max(link.upperBound, line.lowerBound)..<max(line.upperBound, link.upperBound + 1))
    }
  }

  /// The innermost control that a position is in.
  package func control(at position: TextPosition) -> NodeView? {
    self[position.node]?.lineage.first(where: \.node.isControl)
  }

  /// The control that a step is in, or else the first that it reads.
  package func control(at step: Step) -> NodeView? {
    if let own = control(at: position(of: step)) { return own }
    return range(of: step).flatMap { text.runs(in: $0).lazy.compactMap { control(at: TextPosition($0.node)) }.first }
  }

  /// The first unit in a node, without what lies outside the node. The way into a container is passed over.
  package func first(_ unit: TextUnit, in node: NodeID) -> Range<Int>? {
    guard let extent = extent(of: node), let start = extent.first(where: { edge(at: $0) == nil }) else { return nil }
    return range(of: unit, at: start)?.clamped(to: extent)
  }
}
