import Support

extension Utterance {
  /// The text in the pieces that a test's phrase may not split: words, numbers, negated states, and each other character.
  package var tokens: [String] {
    let characters = Array(text)
    var (tokens, start) = ([String](), 0)
    while start < characters.count {
      let negation = negations.first { !$0.isEmpty && characters[start...].starts(with: $0) }
      var end = start + (negation?.count ?? 1)
      while end < characters.count, characters.isJoined(at: end) { end += 1 }
      tokens.append(String(characters[start..<end]))
      start = end
    }
    return tokens
  }
}

extension [Character] {
  /// Whether a character is in the same word or number as the one before it.
  fileprivate func isJoined(at index: Int) -> Bool {
    let character = { (offset: Int) in indices.contains(index + offset) ? self[index + offset] : " " }
    let isInner = { (offset: Int) in
      let (before, mark, after) = (character(offset - 1), character(offset), character(offset + 1))
      return (before.isNumber && after.isNumber && ".,:".contains(mark))
        || (before.isWordCharacter && after.isWordCharacter && "'’".contains(mark))
    }
    let followsSign = "-−".contains(character(-1)) && character(0).isNumber && !character(-2).isWordCharacter
    return (character(-1).isWordCharacter && character(0).isWordCharacter) || isInner(0) || isInner(-1) || followsSign
  }
}

extension Character {
  /// Thai, Lao, Burmese, Khmer, kana and Hangul, in which nothing shows where a word ends and its particle begins.
  private static let unspacedScripts: [ClosedRange<UInt32>] = [
    0x0E00...0x0EFF, 0x1000...0x109F, 0x1780...0x17FF, 0x3040...0x30FF, 0xAC00...0xD7AF,
  ]

  fileprivate var isWordCharacter: Bool {
    guard isLetter || isNumber, let scalar = unicodeScalars.first else { return false }
    return !scalar.properties.isIdeographic && !Self.unspacedScripts.contains { $0.contains(scalar.value) }
  }
}
