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

  /// Matching the rewritten elements of a stretch takes time in proportion to their square.
  private static let mostPairsWeighed = 250_000

  /// Those that kept their order, reworded or not.
  private(set) var kept: [Pair] = []
  private(set) var moved: [Pair] = []
  private(set) var removed: [Gap] = []
  private(set) var added: [Int] = []

  init(from old: [HeardElement], to new: [HeardElement]) {
    let (before, after) = (old.map(\.identity), new.map(\.identity))
    let edits = Edits(from: before, to: after)
    var leavers = Dictionary(grouping: edits.removals.reversed()) { before[$0] }
    moved = edits.insertions.filter { !new[$0].isNamelessControl }.compactMap { index in
      leavers[after[index]]?.popLast().map { ($0, index) }
    }

    let (unmatchedOld, unmatchedNew) = (Set(edits.removals), Set(edits.insertions))
    // Nameless elements are all alike, so which is which is left to the weighing below.
    let same = zip(old.indices.filter { !unmatchedOld.contains($0) }, new.indices.filter { !unmatchedNew.contains($0) })
      .filter { !old[$0.0].isNamelessControl }
    let (movedOld, movedNew) = (Set(moved.map(\.old)), Set(moved.map(\.new)))
    let end: Pair = (old.count, new.count)
    func unmatched(between last: Pair, and next: Pair) -> (old: [Int], new: [Int]) {
      (
        (last.old + 1..<next.old).filter { !movedOld.contains($0) },
        (last.new + 1..<next.new).filter { !movedNew.contains($0) }
      )
    }

    for (last, next) in Self.stretches(between: same, upTo: end) {
      let left = unmatched(between: last, and: next)
      kept += Self.rewordings(of: left.old, as: left.new) { old[$0].likeness(to: new[$1]) }
      if next != end { kept.append(next) }
    }
    for (last, next) in Self.stretches(between: kept, upTo: end) {
      let left = unmatched(between: last, and: next)
      added += left.new
      guard !left.old.isEmpty else { continue }
      removed.append(Gap(old: left.old, previous: last.new < 0 ? nil : last.new, next: next == end ? nil : next.new))
    }
  }

  private static func stretches(between pairs: [Pair], upTo end: Pair) -> some Sequence<(Pair, Pair)> {
    zip([(old: -1, new: -1)] + pairs, pairs + [end])
  }

  /// The pairs, in order, that are most alike in all.
  private static func rewordings(of old: [Int], as new: [Int], likeness: (Int, Int) -> Int) -> [Pair] {
    guard !old.isEmpty, !new.isEmpty else { return [] }
    guard old.count * new.count <= mostPairsWeighed else { return zip(old, new).filter { likeness($0, $1) > 0 } }
    // For each two places, the best that can be had from there on.
    var best = Array(repeating: Array(repeating: 0, count: new.count + 1), count: old.count + 1)
    for left in old.indices.reversed() {
      for right in new.indices.reversed() {
        let paired = likeness(old[left], new[right]) + best[left + 1][right + 1]
        best[left][right] = max(paired, best[left + 1][right], best[left][right + 1])
      }
    }
    var (pairs, left, right) = ([Pair](), 0, 0)
    while best[left][right] > 0 {
      let own = likeness(old[left], new[right])
      if own > 0, own + best[left + 1][right + 1] == best[left][right] {
        pairs.append((old[left], new[right]))
        (left, right) = (left + 1, right + 1)
      } else if best[left + 1][right] == best[left][right] {
        left += 1
      } else {
        right += 1
      }
    }
    return pairs
  }
}

extension HeardElement {
  private enum Likeness: Int {
    case none, role, someWords, phrase, name
  }

  fileprivate var isNamelessControl: Bool { words.isEmpty && !roles.isEmpty }

  /// How sure it is that one became the other. At 0 they are two elements.
  fileprivate func likeness(to new: HeardElement) -> Int {
    guard line.kind == new.line.kind else { return Likeness.none.rawValue }
    let hasSameName =
      words.isEmpty ? identity == new.identity : words == new.words || new.facts?.label.map(words.contains) == true
    let likeness: Likeness =
      if hasSameName {
        .name
      } else if words.contains(where: new.words.contains) {
        .phrase
      } else if !singleWords.isDisjoint(with: new.singleWords) {
        .someWords
      } else if roles == new.roles {
        .role
      } else {
        .none
      }
    // One sure match outweighs several doubtful ones.
    return likeness.rawValue * likeness.rawValue + (likeness != .none && roles == new.roles ? 1 : 0)
  }

  private var singleWords: Set<Substring> { Set(words.flatMap { $0.split(separator: " ") }) }
}
