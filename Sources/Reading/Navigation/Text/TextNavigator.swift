import SpokenText
import UITree

/// Moves through a screen by units of text, and tells what is entered and left on the way.
///
/// Making one takes time in proportion to the screen. A move then takes a binary search.
package struct TextNavigator {
  private let screen: Screen
  private let text: FlatText
  private let units: [TextUnit: [Range<Int>]]

  package init(_ screen: Screen, longestLine: Int) {
    (self.screen, text) = (screen, FlatText(screen))
    units = [
      .word: text.words, .line: text.lines(ofAtMost: longestLine), .paragraph: text.paragraphs,
      .cell: text.cells(in: screen.tree),
    ]
  }

  /// The unit that holds a position. It is `nil` outside any such unit, or if the position's node has gone.
  package func range(of unit: TextUnit, at position: TextPosition) -> TextRange? {
    guard unit != .object else { return stop(at: position).map(range(ofStop:)) }
    guard let offset = offset(of: position) else { return nil }
    return offsets(of: unit, at: index(of: unit, endingAfter: offset)).flatMap { $0.contains(offset) ? range($0) : nil }
  }

  /// The unit that a move lands on, or `nil` at an end. With no position, a move starts from outside the screen.
  package func range(of unit: TextUnit, moving movement: Movement, from position: TextPosition?) -> TextRange? {
    guard unit != .object else {
      return screen.stop(from: position.flatMap(stop), moving: movement, by: .element).map(range(ofStop:))
    }
    let offset = position.flatMap(offset)
    let target: Int
    switch (movement, offset) {
    case (.first, _), (.next, nil): target = 0
    case (.last, _), (.previous, nil): target = index(of: unit, endingAfter: text.count) - 1
    case (.previous, let offset?): target = index(of: unit, endingAfter: offset) - 1
    case (.next, let offset?):
      let current = index(of: unit, endingAfter: offset)
      target = offsets(of: unit, at: current)?.contains(offset) == true ? current + 1 : current
    }
    return offsets(of: unit, at: target).flatMap(range)
  }

  /// What a listener passes in reading a range, after a range that ended at `previous`.
  ///
  /// The nodes around the range's last character are not left until the next range is read.
  package func encounters(in range: TextRange, after previous: TextRange?) -> [Encounter] {
    guard let wanted = offsets(of: range) else { return [] }
    let lastRead = previous.flatMap(offsets(of:))?.last.flatMap(run)
    var inside = lastRead.map(enclosingNodes) ?? []
    var encounters: [Encounter] = []
    let runs = text.runs[text.runs.partitionPoint { $0.offsets.upperBound > wanted.lowerBound }...]
    for run in runs.prefix(while: { $0.offsets.lowerBound < wanted.upperBound }) {
      let around = enclosingNodes(of: run)
      let kept = zip(inside, around).prefix { $0 == $1 }.count
      encounters += inside[kept...].reversed().map(Encounter.leave) + around[kept...].map(Encounter.enter)
      let part = wanted.clamped(to: run.offsets)
      let first = part.lowerBound - run.offsets.lowerBound
      encounters.append(.text(run.text[first..<first + part.count], at: TextPosition(run.node, offset: first)))
      inside = around
    }
    return encounters
  }

  /// The elements around a run, outermost first.
  private func enclosingNodes(of run: FlatText.Run) -> [NodeID] {
    let lineage = screen.tree[run.node].map { Array($0.lineage) } ?? []
    return lineage.dropLast().filter { !$0.node.isText && $0.node.role != .presentation }.map(\.identity).reversed()
  }

  /// The first unit that holds the offset or lies after it.
  private func index(of unit: TextUnit, endingAfter offset: Int) -> Int {
    units[unit]?.partitionPoint { $0.upperBound > offset } ?? offset
  }

  private func offsets(of unit: TextUnit, at index: Int) -> Range<Int>? {
    guard let ranges = units[unit] else { return (0..<text.count).contains(index) ? index..<index + 1 : nil }
    return ranges.indices.contains(index) ? ranges[index] : nil
  }

  /// An offset past the end of a node that has shrunk stands for its last character.
  private func offset(of position: TextPosition) -> Int? {
    text.extents[position.node].map { $0.lowerBound + max(0, min(position.offset, $0.count - 1)) }
  }

  private func offsets(of range: TextRange) -> Range<Int>? {
    guard let start = offset(of: range.start), let last = text.extents[range.end.node] else { return nil }
    let end = last.lowerBound + min(range.end.offset, last.count)
    return start < end ? start..<end : nil
  }

  private func run(at offset: Int) -> FlatText.Run? {
    text.runs.dropFirst(text.runs.partitionPoint { $0.offsets.upperBound > offset }).first
  }

  private func range(_ offsets: Range<Int>) -> TextRange? {
    guard let first = run(at: offsets.lowerBound), let last = offsets.last.flatMap(run) else { return nil }
    return TextRange(
      start: TextPosition(first.node, offset: offsets.lowerBound - first.offsets.lowerBound),
      end: TextPosition(last.node, offset: offsets.upperBound - last.offsets.lowerBound))
  }

  /// A caption belongs to no stop, so it stands for the first stop after it.
  private func stop(at position: TextPosition) -> Int? {
    if let own = screen.stop(covering: position.node) { return own }
    guard let offset = offset(of: position) else { return nil }
    return screen.stops.indices.first { offsets(of: range(ofStop: $0))?.upperBound ?? 0 > offset }
  }

  private func range(ofStop index: Int) -> TextRange {
    let stop = screen.stops[index]
    let last = stop.laterTexts.last ?? stop.identity
    return TextRange(
      start: TextPosition(stop.identity), end: TextPosition(last, offset: text.extents[last]?.count ?? 0))
  }
}
