/// Reading character by character.
extension Language {
  /// One unbroken code, in groups that can be remembered: "six seven six, two five two".
  func spell(code: String) -> String {
    var rest = code[...]
    return Self.groupSizes(for: code.count).map { size in
      defer { rest = rest.dropFirst(size) }
      return rest.prefix(size).map(word(for:)).joined(separator: gap)
    }.joined(separator: pause)
  }

  /// A code with a pause wherever it was written with a break.
  func spell(groups: [String]) -> String { groups.map(spell(code:)).joined(separator: pause) }

  /// Every character, spaces and symbols too.
  func spell(characters tokens: [Token]) -> String {
    tokens.map { token in
      switch token.kind {
      case .digits, .word: token.text.map(word(for:)).joined(separator: " ")
      case .space: self[.space] ?? ","
      case .symbol: name(of: token)?.one ?? unicodeName(of: token.symbol) ?? token.text
      case .emoji: EmojiRule.name(of: token.text, in: self) ?? token.text
      case .ideograph, .end: token.text
      }
    }.joined(separator: " ")
  }

  func unicodeName(of scalar: Unicode.Scalar) -> String? {
    vocabulary.usesUnicodeNames ? scalar.properties.name?.lowercased() : nil
  }

  private func word(for character: Character) -> String {
    if character.isASCII, character.isNumber { return digitByDigit(String(character), asCode: true) }
    // Letters need spaces between them even where the language's own words do not.
    return vocabulary.separatesWords ? String(character) : "\(character) "
  }

  /// Threes where they fit evenly, and otherwise fours, with the short group first as in a telephone number.
  private static func groupSizes(for length: Int) -> [Int] {
    switch length {
    case ...5: [length]
    case 6, 9: Array(repeating: 3, count: length / 3)
    default:
      Array(repeating: 3, count: (4 - length % 4) % 4)
        + Array(repeating: 4, count: (length - 3 * ((4 - length % 4) % 4)) / 4)
    }
  }
}

extension Language {
  /// Text that its author has called a code: separators are pauses, and other symbols are named.
  func spell(asCode tokens: [Token]) -> String {
    tokens.split { $0.kind == .space || $0.isSymbol(in: "-–,.()") }.map { group in
      let pieces = group.split(omittingEmptySubsequences: false) { !$0.isAlphanumeric }
      let symbols = group.filter { !$0.isAlphanumeric }.map { spell(characters: [$0]) }
      let spelt = zip(pieces, symbols + [""]).flatMap { [spell(code: $0.map(\.text).joined()), $1] }
      return joined(spelt.filter { !$0.isEmpty })
    }.joined(separator: pause)
  }
}
