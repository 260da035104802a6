/// Which element of an old reading is which of a new one. Both are given by their indices.
struct Alignment {
  typealias Pair = (old: Int, new: Int)

  /// Old elements that have gone from one place.
  struct Gap {
    var old: [Int]
    /// The elements of the new reading on either side that kept their order, if there are any.
    let previous: Int?
    let next: Int?
  }

  /// What lies between two pairs, and has not moved.
  private struct Stretch {
    let unmatched: (old: [Int], new: [Int])
    let previous: Pair?
    let next: Pair?
  }

  /// The elements that kept their order, reworded or not.
  private(set) var kept: [Pair] = []
  private(set) var moved: [Pair] = []
  private(set) var removed: [Gap] = []
  private(set) var added: [Int] = []
  private let end: Pair

  init(from old: [HeardElement], to new: [HeardElement]) {
    end = (old.count, new.count)
    let (before, after) = (old.map(\.identity), new.map(\.identity))
    let edits = Edits(from: before, to: after)
    // Nameless controls are all alike, so which is which is left to their likeness to the rest.
    let same = unedited(by: edits).filter { !old[$0.old].isNamelessControl }
    var removedByIdentity = Dictionary(grouping: edits.removals.reversed().filter { !old[$0].isNamelessControl }) {
      before[$0]
    }
    moved = edits.insertions.compactMap { index in removedByIdentity[after[index]]?.popLast().map { ($0, index) } }

    let likeness = Similarity(old: old, new: new)
    kept = stretches(between: same).flatMap { likeness.pairs(among: $0.unmatched) + [$0.next].compactMap(\.self) }
    let leftOver = stretches(between: kept)
    added = leftOver.flatMap(\.unmatched.new)
    removed = leftOver.filter { !$0.unmatched.old.isEmpty }.map {
      Gap(old: $0.unmatched.old, previous: $0.previous?.new, next: $0.next?.new)
    }
  }

  private func unedited(by edits: Edits<HeardElement.Identity>) -> [Pair] {
    let (removals, insertions) = (Set(edits.removals), Set(edits.insertions))
    return Array(
      zip((0..<end.old).filter { !removals.contains($0) }, (0..<end.new).filter { !insertions.contains($0) }))
  }

  private func stretches(between pairs: [Pair]) -> [Stretch] {
    let (movedOld, movedNew) = (Set(moved.map(\.old)), Set(moved.map(\.new)))
    let bounds = [nil] + pairs.map(Optional.some) + [nil]
    return zip(bounds, bounds.dropFirst()).map { (previous: Pair?, next: Pair?) in
      let start: Pair = previous.map { ($0.old + 1, $0.new + 1) } ?? (0, 0)
      let limit: Pair = next ?? end
      let old = (start.old..<limit.old).filter { !movedOld.contains($0) }
      let new = (start.new..<limit.new).filter { !movedNew.contains($0) }
      return Stretch(unmatched: (old, new), previous: previous, next: next)
    }
  }
}
