/// Changes to words, each from what would be said to what is.
package struct Changes: Sendable {
  private let pairs: [(written: String, said: String)]

  package init(_ pairs: [(written: String, said: String)] = []) { self.pairs = pairs }

  var isEmpty: Bool { pairs.isEmpty }

  /// Makes the first change that fits the whole, or if it starts with a hyphen, the end. `nil` if none does.
  func applied(toEndOf words: String) -> String? {
    for (written, said) in pairs {
      if words == written { return said }
      let ending = written.dropFirst()
      if written.hasPrefix("-"), words.hasSuffix(ending) { return words.dropLast(ending.count) + said }
    }
    return nil
  }

  func applied(throughout words: String, atMost times: Int = .max) -> String {
    pairs.reduce(words) { $0.replacing($1.written, with: $1.said, maxReplacements: times) }
  }
}
