import Support

/// What each spelling stands for. A spelling can be several tokens long, as "sq ft" and "Mio." are.
package struct SpellingTable<Entry: Sendable>: Sendable {
  package private(set) var entries: [String: Entry] = [:]
  /// The first tokens of each longer spelling, so that a search knows when to go on.
  private var beginnings: Set<String> = []
  private(set) var firstTokens = TokenFilter()

  package init(_ entries: [(String, Entry)] = []) { add(entries) }

  package subscript(spelling: String) -> Entry? { entries[spelling] }

  /// A spelling also takes the place of any that is the same but for a full stop, which would otherwise be found first.
  package mutating func add(_ new: [(String, Entry)]) {
    for (spelling, entry) in new where beginnings.contains(spelling) && entries[spelling + "."] != nil {
      entries[spelling + "."] = entry
    }
    for (spelling, entry) in new { entries[addBeginnings(of: spelling)] = entry }
  }

  package mutating func removeAll(where isUnwanted: (String, Entry) -> Bool) {
    entries = entries.filter { !isUnwanted($0, $1) }
  }

  func goesOn(after beginning: String) -> Bool { beginnings.contains(beginning) }

  /// Gives the spelling as its tokens have it, with plain spaces and no invisible marks.
  private mutating func addBeginnings(of spelling: String) -> String {
    let isOneToken = spelling.allBytes { Unicode.Scalar($0).isASCIILetter }
    if isOneToken {
      firstTokens.insert(spelling)
      return spelling
    }
    return Tokenizer.tokens(in: spelling).reduce("") { beginning, token in
      if beginning.isEmpty { firstTokens.insert(token.text) } else { beginnings.insert(beginning) }
      return beginning + token.text
    }
  }
}
