extension String {
  /// No keyword is longer, and the work of comparing two grows with the square of their length.
  private static let mostBytesCompared = 64
  private static let mostSeparatorsInKeyword = 2

  /// Lower case, without the separators that people vary: `Sort_Priority` and `sortPriority` fold alike.
  package var foldedKeyword: String {
    let kept = utf8.lazy.filter { $0 != UInt8(ascii: "_") && $0 != UInt8(ascii: "-") && $0 != .space }
    return String(decoding: Array(kept.map(\.lowercased)), as: UTF8.self)
  }

  /// Whether this is the word, but for its case, its separators and one typo.
  package func isSlip(for word: String) -> Bool {
    // Most keys are told apart by their length alone.
    let surplus = utf8.count - word.utf8.count
    guard surplus >= -1, surplus <= 1 + Self.mostSeparatorsInKeyword else { return false }
    return editDistance(Array(foldedKeyword.utf8), Array(word.foldedKeyword.utf8)) <= 1
  }

  /// The candidate that this is most likely a misspelling of.
  package func nearest(among candidates: [String]) -> String? {
    let written = comparedBytes
    let scored = candidates.map { (candidate: $0, slips: editDistance(written, $0.comparedBytes)) }
    let lettersPerSlip = 3
    let mostSlips = Swift.max(2, written.count / lettersPerSlip)
    return scored.filter { $0.slips <= mostSlips }.min { $0.slips < $1.slips }?.candidate
  }

  private var comparedBytes: [UInt8] { Array(foldedKeyword.utf8.prefix(Self.mostBytesCompared)) }
}

extension Diagnostic {
  /// For a word outside a known set. Suggests the nearest, or else lists them.
  package static func unknown(_ noun: String, _ written: String, among known: [String], line: Int? = nil) -> Diagnostic
  {
    let suggestion = written.nearest(among: known).map { "did you mean \"\($0)\"?" }
    let remedy = suggestion ?? "use one of \(known.joined(separator: ", "))"
    return Diagnostic("unknown \(noun)", quoting: written, remedy: remedy, line: line)
  }

  package static func repeated(_ key: String, line: Int?) -> Diagnostic {
    Diagnostic("\"\(key)\" is given twice", remedy: "remove one", line: line)
  }
}

/// Insertions, deletions, substitutions and swaps of neighbours.
private func editDistance(_ left: [UInt8], _ right: [UInt8]) -> Int {
  var twoBack: [Int] = []
  var previous = Array(0...right.count)
  for (row, letter) in left.enumerated() {
    var current = [row + 1]
    for (column, other) in right.enumerated() {
      let deletion = previous[column + 1] + 1
      let insertion = current[column] + 1
      let substitution = previous[column] + (letter == other ? 0 : 1)
      let areSwapped = row > 0 && column > 0 && letter == right[column - 1] && other == left[row - 1]
      let swap = areSwapped ? twoBack[column - 1] + 1 : .max
      current.append(min(deletion, insertion, substitution, swap))
    }
    (twoBack, previous) = (previous, current)
  }
  return previous[right.count]
}
