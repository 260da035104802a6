/// Pairs of what the rules would say and what is said instead.
package struct Substitutions: Sendable {
  private let pairs: [(written: String, said: String)]

  package init(_ pairs: [(written: String, said: String)] = []) { self.pairs = pairs }

  var isEmpty: Bool { pairs.isEmpty }

  /// Applies the first pair that matches all the words, or their end if it starts with a hyphen. `nil` if none does.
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
