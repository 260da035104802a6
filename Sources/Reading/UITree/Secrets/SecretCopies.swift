import SpokenText

/// Finds the texts into which an app has copied a field's secret.
package struct SecretCopies: Sendable {
  /// A shorter secret is in many texts by chance.
  static let shortestSecret = 4
  /// A recovery phrase is as long as any, and the search must be bounded.
  fileprivate static let mostWordsCompared = 24
  /// For a secret that is split among pieces of text, in bytes.
  private static let longestSplit = 200
  /// How apps group the digits of a card's number or a code. The last size is repeated.
  private static let digitGroupings = [[4], [3], [4, 6, 5]]

  private var phrases: Set<[RichText.Key]> = []
  private var lengths: Set<Int> = []
  /// The secrets that are mostly marks, and so have too few letters to be known by their words.
  private var literals: Set<RichText.Key> = []

  package init(of values: [RichText]) {
    let redaction = RichText(RichText.redaction).key
    for value in values where value.characterCount >= Self.shortestSecret && value.key != redaction {
      guard value.letterAndDigitCount >= Self.shortestSecret || value.keysOfWords.count > 1 else {
        // One mark, repeated, only stands in for a secret.
        if Set(value.characters.map(\.key)).count > 1 { literals.insert(value.key) }
        continue
      }
      // A card's number is also copied without its spaces, and a style sheet can put any text in capitals.
      for form in [value, value.uppercased()] {
        phrases.formUnion([Array(form.keysOfWords.prefix(Self.mostWordsCompared)), [form.keyOfJoinedWords]])
      }
      if value.isAllDigits, value.characterCount > Self.shortestSecret {
        phrases.formUnion(Self.digitGroupings.map { value.keys(inGroupsOf: $0) })
      }
    }
    lengths = Set(phrases.map(\.count))
  }

  init(merging others: [SecretCopies]) {
    for other in others {
      phrases.formUnion(other.phrases)
      lengths.formUnion(other.lengths)
      literals.formUnion(other.literals)
    }
  }

  /// True if there is nothing to look for.
  package var isEmpty: Bool { phrases.isEmpty && literals.isEmpty }

  /// The text, made private if it has all the words of a secret.
  package func concealing(_ text: RichText) -> RichText {
    guard !isEmpty, !text.isPrivate else { return text }
    let words = text.keysOfWords
    let hasCopy = lengths.contains { length in
      words.indices.dropLast(length - 1).contains { phrases.contains(Array(words[$0..<$0 + length])) }
    }
    return text.madePrivate(if: hasCopy || (!literals.isEmpty && text.words.contains { literals.contains($0.key) }))
  }

  /// The pieces of a run of text that hold a copy, alone or with their neighbours, and no more of them than that takes.
  package func holders(among pieces: [String]) -> Set<Int> {
    let holdsCopy = { (range: Range<Int>) in concealing(RichText(pieces[range].joined())).isPrivate }
    var found: Set<Int> = []
    for start in pieces.indices {
      var (end, inner) = (start + 1, 0)
      while !holdsCopy(start..<end), end < pieces.count, end - start < Self.mostWordsCompared,
        inner <= Self.longestSplit
      {
        inner += pieces[end].utf8.count
        end += 1
      }
      if holdsCopy(start..<end), !holdsCopy(start + 1..<end) { found.formUnion(start..<end) }
    }
    return found
  }
}

extension RichText {
  fileprivate func keys(inGroupsOf sizes: [Int]) -> [Key] {
    var (keys, start) = ([Key](), 0)
    while start < characterCount, keys.count < SecretCopies.mostWordsCompared {
      let end = start + sizes[min(keys.count, sizes.count - 1)]
      keys.append(self[start..<end].key)
      start = end
    }
    return keys
  }

  /// A name without the words of the secrets. A browser puts spaces around a field's text in a name.
  func removingCopies(of secrets: [RichText]) -> RichText? {
    let (words, keys) = (words, words.map(\.key))
    var copies: Set<Int> = []
    for secret in secrets.map({ $0.words.map(\.key) }) where (1...SecretCopies.mostWordsCompared).contains(secret.count)
    {
      for start in keys.indices.dropLast(secret.count - 1) where keys[start...].starts(with: secret) {
        copies.formUnion(start..<start + secret.count)
      }
    }
    guard !copies.isEmpty else { return self }
    return RichText(joining: words.indices.filter { !copies.contains($0) }.map { words[$0] }, separator: " ")
  }
}
