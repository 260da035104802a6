import SpokenText

/// Finds the texts into which an app has copied a field's secret.
struct SecretCopies {
  /// A shorter secret is in many texts by chance.
  private static let shortestSecret = 4
  /// A recovery phrase is as long as any, and the search must be bounded.
  private static let mostWordsCompared = 24

  private let secrets: Set<[RichText.Key]>
  private let lengths: Set<Int>

  /// `nil` if there is nothing to look for.
  init?(of values: [RichText]) {
    let redaction = RichText(RichText.redaction).key
    let wanted = values.filter { $0.characterCount >= Self.shortestSecret && $0.key != redaction }
    // A card's number is also copied without its spaces.
    let forms = wanted.flatMap { [Array($0.keysOfWords.prefix(Self.mostWordsCompared)), [$0.keyOfJoinedWords]] }
    secrets = Set(forms).subtracting([[]])
    lengths = Set(secrets.map(\.count))
    if secrets.isEmpty { return nil }
  }

  /// The text, made private if it has all the words of a secret.
  func concealing(_ text: RichText) -> RichText {
    let words = text.keysOfWords
    let hasCopy = lengths.contains { length in
      words.indices.dropLast(length - 1).contains { secrets.contains(Array(words[$0..<$0 + length])) }
    }
    return text.madePrivate(if: hasCopy)
  }
}

extension RichText {
  package func concealingCopies(of secrets: [RichText]) -> RichText {
    SecretCopies(of: secrets)?.concealing(self) ?? self
  }
}

extension Node {
  /// Makes each text private, here or beneath, that has a copy of one of the secrets.
  package mutating func concealCopies(of secrets: [RichText]) {
    guard let copies = SecretCopies(of: secrets) else { return }
    changeEachNode { $0.changeTexts(copies.concealing) }
  }

  /// Whether there is any text, here or beneath, that only the listener may know.
  package var holdsSecretText: Bool {
    includesNode { node in
      let isPrivate = node.secrecy.contains(.private) || node.label?.isPrivate == true
      let hasSecretValue = !node.secrecy.isEmpty && node.value != nil
      return isPrivate || hasSecretValue
    }
  }
}
