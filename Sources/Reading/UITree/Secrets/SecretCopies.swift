import SpokenText

/// Finds the texts into which an app has copied a field's secret.
package struct SecretCopies: Sendable {
  /// A shorter secret is in many texts by chance.
  private static let shortestSecret = 4
  /// A recovery phrase is as long as any, and the search must be bounded.
  fileprivate static let mostWordsCompared = 24

  private let secrets: Set<[RichText.Key]>
  private let lengths: Set<Int>

  package init(of values: [RichText]) {
    let redaction = RichText(RichText.redaction).key
    let wanted = values.filter { $0.characterCount >= Self.shortestSecret && $0.key != redaction }
    // A card's number is also copied without its spaces.
    let forms = wanted.flatMap { [Array($0.keysOfWords.prefix(Self.mostWordsCompared)), [$0.keyOfJoinedWords]] }
    secrets = Set(forms).subtracting([[]])
    lengths = Set(secrets.map(\.count))
  }

  /// True if there is nothing to look for.
  package var isEmpty: Bool { secrets.isEmpty }

  /// The text, made private if it has all the words of a secret.
  package func concealing(_ text: RichText) -> RichText {
    guard !isEmpty, !text.isPrivate else { return text }
    let words = text.keysOfWords
    let hasCopy = lengths.contains { length in
      words.indices.dropLast(length - 1).contains { secrets.contains(Array(words[$0..<$0 + length])) }
    }
    return text.madePrivate(if: hasCopy)
  }
}

extension RichText {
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
