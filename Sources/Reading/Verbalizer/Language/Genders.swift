/// The gender and case that a number takes from the noun after it.
struct Agreement {
  let gender: NumberForm
  /// After "vor" or "через", which call for another case.
  var isOblique = false
}

/// The form of number that each known noun takes.
package struct Genders: Sendable {
  private var words = SpellingTable<NumberForm>()
  /// The longest come first.
  private var endings: [(ending: String, gender: NumberForm)] = []

  package init() {}

  var isEmpty: Bool { words.entries.isEmpty && endings.isEmpty }

  /// An entry that starts with a hyphen is an ending, which a whole word outranks.
  package mutating func add(_ written: [String], taking gender: NumberForm) {
    let nouns = written.map { $0.lowercased() }
    words.add(nouns.filter { !$0.hasPrefix("-") }.map { ($0, gender) })
    endings = nouns.filter { $0.hasPrefix("-") }.map { (String($0.dropFirst()), gender) } + endings
    endings.sort { $0.ending.utf8.count > $1.ending.utf8.count }
  }

  /// Advances past the noun, if it is known.
  func gender(at scanner: inout Scanner) -> NumberForm? {
    if let gender = scanner.lookUp(in: words, foldingCase: true) { return gender }
    guard scanner.isAt(.word) else { return nil }
    let word = scanner.token.key
    guard let match = endings.first(where: { word.hasSuffix($0.ending) }) else { return nil }
    scanner.advance()
    return match.gender
  }

  /// The gender of the first known word in the noun, as "Krone" is in "Dänische Krone".
  func gender(of noun: Noun) -> NumberForm? {
    guard !noun.isFeminine else { return .feminine }
    guard !isEmpty else { return nil }
    let tokens = Tokenizer.tokens(in: noun.one)
    let starts = tokens.indices.filter { $0 == 0 || tokens[$0 - 1].kind == .space }
    return starts.lazy.compactMap { Scanner(tokens, at: $0).lookingAhead(gender(at:)) }.first
  }
}
