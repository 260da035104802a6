/// Pairs elements that have been reworded, by how alike they still are.
struct Similarity {
  typealias Pair = Alignment.Pair

  /// One sure match outweighs several doubtful ones.
  private enum Weight {
    static let name = 32
    static let phrase = 16
    static let word = 4
    static let mostWords = 3
    static let role = 1
  }

  private struct Candidate {
    let index: Int
    let element: HeardElement
    let singleWords: Set<Substring>

    init(_ index: Int, in elements: [HeardElement]) {
      (self.index, element) = (index, elements[index])
      singleWords = Set(element.ownWords.flatMap { $0.split(separator: " ") })
    }
  }

  /// The time to weigh a stretch grows with its square, so a long one is taken so many elements at a time.
  private static let window = 32

  let old: [HeardElement]
  let new: [HeardElement]

  /// The pairs, in order, that are most alike in all.
  func pairs(among unmatched: (old: [Int], new: [Int])) -> [Pair] {
    var left = unmatched.old.map { Candidate($0, in: old) }[...]
    var right = unmatched.new.map { Candidate($0, in: new) }[...]
    var pairs: [Pair] = []
    while !left.isEmpty, !right.isEmpty {
      let found = Self.bestPairs(Array(left.prefix(Self.window)), Array(right.prefix(Self.window)))
      guard max(left.count, right.count) > Self.window else { return pairs + found }
      // Those near the window's far edge may have better partners beyond it.
      let sure = found.prefix(Self.window / 2)
      pairs += sure
      if let last = sure.last {
        (left, right) = (left.drop { $0.index <= last.old }, right.drop { $0.index <= last.new })
      } else if left.count > right.count {
        left = left.dropFirst(Self.window)
      } else {
        right = right.dropFirst(Self.window)
      }
    }
    return pairs
  }

  private static func bestPairs(_ old: [Candidate], _ new: [Candidate]) -> [Pair] {
    let weights = old.map { before in new.map { weight(from: before, to: $0) } }
    // For each two places, the best that can be had from there on.
    var best = Array(repeating: Array(repeating: 0, count: new.count + 1), count: old.count + 1)
    for left in old.indices.reversed() {
      for right in new.indices.reversed() {
        let paired = weights[left][right] + best[left + 1][right + 1]
        best[left][right] = max(paired, best[left + 1][right], best[left][right + 1])
      }
    }
    var (pairs, left, right) = ([Pair](), 0, 0)
    while best[left][right] > 0 {
      let isPair = weights[left][right] > 0 && weights[left][right] + best[left + 1][right + 1] == best[left][right]
      if isPair {
        pairs.append((old[left].index, new[right].index))
        (left, right) = (left + 1, right + 1)
      } else if best[left + 1][right] == best[left][right] {
        left += 1
      } else {
        right += 1
      }
    }
    return pairs
  }

  /// How alike the two are. 0 means that they are different elements.
  private static func weight(from before: Candidate, to after: Candidate) -> Int {
    let (old, new) = (before.element, after.element)
    guard old.line.kind == new.line.kind, old.line.key == new.line.key else { return 0 }
    let role = old.roles == new.roles ? Weight.role : 0
    let keepsLabel = new.facts?.label.map(old.words.contains) == true
    let hasSameName = old.words.isEmpty ? old.identity == new.identity : old.words == new.words || keepsLabel
    if hasSameName { return Weight.name + role }
    if old.termThatWasLabel(of: new) != nil { return Weight.word }
    if old.ownWords.contains(where: new.ownWords.contains) { return Weight.phrase + role }
    let sharedWords = before.singleWords.count(where: after.singleWords.contains)
    return min(sharedWords, Weight.mostWords) * Weight.word + role
  }
}
