/// Addresses, identifiers, shortcuts and versions. Their parts have spaces between them in any language.
extension Grammar {
  /// "A320" is spelt, but "F16" is sixteen.
  private static let longestNumberInName = 2
  /// "main.c:118" has a line, and "host:8080" a port, which is said by digit unless it is whole thousands.
  private static let longestLineNumber = 3

  func words(for text: ProgramText) -> String? {
    switch text {
    case .address(let parts, let isDeclared):
      // With no words for its digits and symbols, the engine does better with the address whole.
      let separator = numbers == nil && !isDeclared ? "" : " "
      return zip([.end] + parts, parts).map { word(inAddress: $1, after: $0) }.joined(separator: separator)
    case .identifier(let parts, let namesUnderscores):
      guard numbers != nil else { return nil }
      return parts.filter { $0.isAlphanumeric || namesUnderscores }.flatMap(words(inIdentifier:)).joined(separator: " ")
    case .hyphenated(let groups, let namesHyphens):
      let hyphen = namesHyphens ? name(spelling: "-").map { " \($0) " } : nil
      return groups.map { $0.flatMap(words(inIdentifier:)).joined(separator: " ") }.joined(separator: hyphen ?? pause)
    case .spelt(let parts):
      return parts.flatMap(\.text).map { name(spelling: $0) ?? String($0) }.joined(separator: " ")
    case .shortcut(let keys):
      return keys.map(name(ofKey:)).joined(separator: " ")
    case .version(let prefix, let parts):
      guard let point = self[.versionPoint] else { return nil }
      let numbers = parts.map { $0.startsWithZero ? digitByDigit($0) : cardinal(digits: $0) }
      return joined([prefix, numbers.joined(separator: space + point + space)])
    }
  }

  private func word(inAddress part: Token, after previous: Token) -> String {
    switch part.kind {
    case .digits where previous.symbol == ":" && part.length <= Self.longestLineNumber && !part.text.startsWithZero:
      cardinal(digits: part.text)
    case .digits where previous.symbol == ":" && part.text.dropFirst() == "000": cardinal(digits: part.text)
    case .digits: digitByDigit(part.text)
    case .word: part.key == "www" ? "w w w" : part.camelCaseWords.joined(separator: " ")
    default: name(of: part)?.one ?? part.text
    }
  }

  private func words(inIdentifier part: Token) -> [String] {
    switch part.kind {
    case .word: return part.camelCaseWords
    case .digits:
      let isSmallNumber = part.length <= Self.longestNumberInName && !part.text.startsWithZero
      return [isSmallNumber ? cardinal(digits: part.text) : spell(code: part.text)]
    default: return name(of: part).map { [$0.one] } ?? []
    }
  }

  private func name(ofKey key: ProgramText.Key) -> String {
    switch key {
    case .named(let name): name
    case .typed(let token) where token.kind == .digits: cardinal(digits: token.text)
    case .typed(let token) where token.kind == .symbol: name(of: token)?.one ?? token.text
    case .typed(let token): token.text
    }
  }
}
