import Support

/// The kind of secret that a field's name asks for.
enum SecretName {
  /// One that apps mask as a rule.
  case password
  /// One that apps often leave on show, such as a card's number or an API key.
  case other

  /// A name that is longer is judged by its start.
  private static let mostCharactersRead = 300

  /// `nil` if the name asks for no secret, or only for something about one, as "Password hint" does.
  init?(_ name: String, isOfSearch: Bool = false) {
    let name = String(name.prefix(Self.mostCharactersRead))
    let words = FoldedWords(name)
    let isTerm = (SecretTerms.passwords + SecretTerms.others).contains { words.are($0) }
    guard isTerm || (!isOfSearch && !SecretTerms.openingsOfTopics.contains(where: words.start)) else { return nil }

    let clauses = name.split(whereSeparator: ",.:;()*/–—\n".contains).map { FoldedWords(String($0)) }
    let asksFor = { (term: SecretTerms.Term) in
      clauses.contains { $0.remainders(after: term).contains { !SecretTerms.topics.contains(where: $0.start) } }
    }
    // In capitals, "pin" is no ordinary word.
    let ambiguous = name.contains("PIN") ? [] : SecretTerms.ambiguous
    let isHeadedBy = { (term: SecretTerms.Term) in
      !ambiguous.contains(term)
        || clauses.contains { $0.remainders(after: term).contains(where: \.endsNoun) }
    }
    if SecretTerms.passwords.contains(where: { asksFor($0) && isHeadedBy($0) }) {
      self = .password
    } else if SecretTerms.others.contains(where: { asksFor($0) && isHeadedBy($0) }) {
      self = .other
    } else {
      return nil
    }
  }
}

/// A text without case, accents or punctuation, and with one space between its words.
struct FoldedWords: Equatable {
  private let bytes: ArraySlice<UInt8>

  init(_ text: String) {
    let folded = text.withoutCaseOrAccents
    bytes = ArraySlice(folded.split { !$0.isLetter }.joined(separator: " ").utf8)
  }

  private init(bytes: ArraySlice<UInt8>) { self.bytes = bytes.drop { $0 == .space } }

  func are(_ term: SecretTerms.Term) -> Bool { self == term.words }

  func start(with term: SecretTerms.Term) -> Bool {
    bytes.starts(with: term.words.bytes)
      && (!term.isWholeWord || !lengthens(term, at: bytes.startIndex + term.words.bytes.count))
  }

  /// What follows each place where the term is found.
  func remainders(after term: SecretTerms.Term) -> [FoldedWords] {
    bytes.indices.compactMap { start in
      guard bytes[start] == term.words.bytes.first, !term.isWholeWord || !lengthens(term, at: start - 1),
        FoldedWords(bytes: bytes[start...]).start(with: term)
      else { return nil }
      return FoldedWords(bytes: bytes[(start + term.words.bytes.count)...])
    }
  }

  /// For what follows a word: whether that word is the thing asked for, as in "Your pin again" and not "Pin colour".
  fileprivate var endsNoun: Bool {
    bytes.first?.isASCII != true || SecretTerms.continuations.contains(where: start)
  }

  /// Whether a letter there makes the term part of a longer word. Another script can follow a Latin word at once.
  private func lengthens(_ term: SecretTerms.Term, at index: Int) -> Bool {
    bytes.indices.contains(index) && bytes[index] != .space && bytes[index].isASCII == term.words.bytes.first?.isASCII
  }
}
