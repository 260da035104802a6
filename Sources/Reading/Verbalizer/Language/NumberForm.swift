import Support

/// The shapes that a number's words can take.
package enum NumberForm: String, Keyword {
  /// As in counting aloud.
  case plain
  /// Before a noun. `native` is for the Korean counters that do not take the Chinese numbers.
  case masculine, feminine, neuter, native
  /// `shortOrdinal` is Spanish "primer", and `obliqueOrdinal` the German "am dritten".
  case ordinal, shortOrdinal, feminineOrdinal, neuterOrdinal, obliqueOrdinal
  case day, yearInDate

  /// The ordinal that goes with a noun of this gender.
  var ordinal: NumberForm {
    switch self {
    case .feminine: .feminineOrdinal
    case .neuter: .neuterOrdinal
    default: .ordinal
    }
  }
}

/// What a noun asks of the number before it.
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

  /// In lower case. One that starts with a hyphen is an ending, which a whole word outranks.
  package mutating func add(_ nouns: [String], taking gender: NumberForm) {
    words.add(nouns.filter { !$0.hasPrefix("-") }.map { ($0, gender) })
    endings = nouns.filter { $0.hasPrefix("-") }.map { (String($0.dropFirst()), gender) } + endings
    endings.sort { $0.ending.utf8.count > $1.ending.utf8.count }
  }

  /// Takes the noun.
  func gender(at scanner: inout Scanner) -> NumberForm? {
    if let gender = scanner.lookUp(in: words, foldingCase: true) { return gender }
    guard scanner.isAt(.word) else { return nil }
    let word = scanner.token.key
    guard let match = endings.first(where: { word.hasSuffix($0.ending) }) else { return nil }
    scanner.advance()
    return match.gender
  }

  /// That of the first word of its name that is known, as "Krone" is in "Dänische Krone".
  func gender(of noun: Noun) -> NumberForm? {
    guard !noun.isFeminine else { return .feminine }
    guard !isEmpty else { return nil }
    let tokens = Tokenizer.tokens(in: noun.one)
    let starts = tokens.indices.filter { $0 == 0 || tokens[$0 - 1].kind == .space }
    return starts.lazy.compactMap { Scanner(tokens, at: $0).lookingAhead(gender(at:)) }.first
  }
}
