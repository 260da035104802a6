/// A word from a fixed set, which people may write in any case and with hyphens or underscores.
@usableFromInline
package protocol Keyword: RawRepresentable, CaseIterable, Hashable, Sendable where RawValue == String {}

extension Keyword {
  package static var names: [String] { allCases.map(\.rawValue) }

  @inlinable
  package init?(loosely written: String) {
    guard let match = Self(rawValue: written) ?? Self.folding(written) else { return nil }
    self = match
  }

  @usableFromInline
  static func folding(_ written: String) -> Self? {
    let wanted = written.foldedKeyword
    return allCases.first { $0.rawValue.foldedKeyword == wanted }
  }
}

extension String {
  /// Lower case, without the separators that people vary: `Sort_Priority` and `sortPriority` fold alike.
  package var foldedKeyword: String {
    let kept = utf8.lazy.filter { $0 != UInt8(ascii: "_") && $0 != UInt8(ascii: "-") && $0 != UInt8(ascii: " ") }
    return String(decoding: kept.map { (65...90).contains($0) ? $0 + 32 : $0 } as [UInt8], as: UTF8.self)
  }

  /// Whether this is the word, but for its case, its separators and one slip of the hand.
  package func isSlip(for word: String) -> Bool {
    // Most keys are told apart by their length alone.
    guard (word.utf8.count - 1...word.utf8.count + 3).contains(utf8.count) else { return false }
    return editDistance(Array(foldedKeyword.utf8), Array(word.foldedKeyword.utf8)) <= 1
  }

  /// The candidate that this is most likely a misspelling of.
  package func nearest(among candidates: [String]) -> String? {
    let written = Array(foldedKeyword.utf8.prefix(64))
    let scored = candidates.map { ($0, editDistance(written, Array($0.foldedKeyword.utf8.prefix(64)))) }
    guard let (best, distance) = scored.min(by: { $0.1 < $1.1 }) else { return nil }
    return distance <= Swift.max(2, written.count / 3) ? best : nil
  }
}

extension Diagnostic {
  /// For a word outside a known set. Suggests the nearest, or else lists them.
  package static func unknown(_ noun: String, _ written: String, among known: [String], line: Int? = nil) -> Diagnostic
  {
    let remedy =
      written.nearest(among: known).map { "did you mean \"\($0)\"?" } ?? "use one of \(known.joined(separator: ", "))"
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
      var cost = min(previous[column + 1] + 1, current[column] + 1, previous[column] + (letter == other ? 0 : 1))
      if row > 0, column > 0, letter == right[column - 1], other == left[row - 1] {
        cost = min(cost, twoBack[column - 1] + 1)
      }
      current.append(cost)
    }
    (twoBack, previous) = (previous, current)
  }
  return previous[right.count]
}

extension Keyword {
  /// The case's place among `allCases`, for sets and tables that are too hot to hash a string.
  ///
  /// An enumeration without payloads is stored as just that number.
  @inlinable
  package var index: Int { withUnsafeBytes(of: self) { Int($0.first ?? 0) } }

  /// The standard library would compare the strings.
  @inlinable
  package static func == (left: Self, right: Self) -> Bool { left.index == right.index }

  @inlinable
  package static func != (left: Self, right: Self) -> Bool { left.index != right.index }
}

/// A table with room for every keyword, and no hashing.
@usableFromInline
package struct KeywordTable<Key: Keyword, Entry: Sendable>: Sendable {
  @usableFromInline var entries: [Entry?] = Key.allCases.map { _ in nil }

  package init() {}

  @inlinable
  package subscript(key: Key) -> Entry? {
    get { entries[key.index] }
    set { entries[key.index] = newValue }
  }
}
