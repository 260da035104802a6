import SpokenText
import Support

/// The names of characters: the language's own, and then CLDR's. English also has Unicode's.
extension Grammar {
  /// A to Z. A flag is its region's two letters.
  private static let flagLetters: ClosedRange<Unicode.Scalar> = "\u{1F1E6}"..."\u{1F1FF}"
  /// The low byte has a bit for each dot.
  private static let brailleCells: ClosedRange<Unicode.Scalar> = "\u{2800}"..."\u{28FF}"

  /// In running text, where a full-width mark may go by the name of its plain form.
  func name(of token: Token) -> Noun? {
    vocabulary.name(of: token) ?? name(ofCharacter: token.text).map(Noun.init(only:))
  }

  /// For a character by itself, which has to be told from those that look like it.
  func name(spelling character: Character) -> String? {
    let text = String(character)
    if let digit = character.decimalDigit { return word(for: Character(String(digit))) }
    if character == " " { return self[.space] }
    if character.isLetter, !character.isEmoji {
      if let listed = vocabulary.characters[text] { return listed }
      let hasVoice = character.unicodeScalars.first.flatMap(WritingSystem.init) != nil
      return character.isASCII ? word(for: character) : hasVoice ? nil : unicodeName(of: text)
    }
    return vocabulary.characters[text] ?? (vocabulary.symbols[text] ?? vocabulary.punctuation[text])?.one
      ?? name(ofCharacter: text)
  }

  /// The last resort, which ends with the code point.
  func name(ofAny character: Character) -> String {
    let own = character.isLetter ? nil : name(spelling: character)
    return own
      ?? character.unicodeScalars.map { scalar in
        unicodeName(of: String(scalar)) ?? "U " + spell(code: String(scalar.value, radix: 16, uppercase: true))
      }.joined(separator: pause)
  }

  private func name(ofCharacter text: String) -> String? {
    if let listed = vocabulary.characters[text] { return listed }
    guard let first = text.unicodeScalars.first else { return nil }
    if Self.brailleCells.contains(first) { return name(ofCell: UInt8(truncatingIfNeeded: first.value)) }
    return text.first?.isEmoji == true
      ? name(ofEmoji: text) : vocabulary.annotations.value[text] ?? unicodeName(of: text)
  }

  private func unicodeName(of text: String) -> String? {
    guard vocabulary.usesUnicodeNames else { return nil }
    let names = text.unicodeScalars.filter { $0 != .emojiSelector || text.unicodeScalars.count == 1 }
      .map { ($0.properties.name ?? $0.properties.nameAlias)?.lowercased() }
    return names.contains(nil) ? nil : joined(names)
  }

  private func name(ofCell dots: UInt8) -> String? {
    let raised = (1...dots.bitWidth).filter { (dot: Int) in !(dots >> (dot - 1)).isMultiple(of: 2) }.map(String.init)
    return say(.braille, ["digits": digitByDigit(raised.isEmpty ? "0" : raised.joined())])
  }

  /// Skin tones are left out.
  private func name(ofEmoji emoji: String) -> String? {
    let listed = { [vocabulary] (text: String) in vocabulary.emoji[text] ?? vocabulary.annotations.value[text] }
    let scalars = emoji.unicodeScalars.filter { $0 != .emojiSelector && !$0.properties.isEmojiModifier }
    guard let first = scalars.first else { return listed(emoji) ?? unicodeName(of: emoji) }
    let isKeycap = first.isASCII
    if isKeycap { return name(spelling: Character(first)) }
    if scalars.count == 2, scalars.allSatisfy(Self.flagLetters.contains) { return name(ofFlag: scalars) }
    if let whole = vocabulary.emoji[String(scalars)] { return whole }
    let parts = scalars.split(separator: .zeroWidthJoiner).map { String($0) }
    // In a sequence, a part can mean something else than it does alone: a fire engine after a man is a firefighter.
    let inSequence = [nil] + parts.dropFirst().map { vocabulary.emoji["+" + $0] }
    if inSequence.allSatisfy({ $0 == nil }), let whole = listed(String(scalars)) { return whole }
    let names = zip(parts, inSequence).map { $1 ?? listed($0) ?? unicodeName(of: String($0.unicodeScalars.prefix(1))) }
    return names.contains(nil) ? nil : joined(names)
  }

  private func name(ofFlag letters: String.UnicodeScalarView) -> String? {
    let bytes = letters.map { UInt8(ascii: "A") + UInt8($0.value - Self.flagLetters.lowerBound.value) }
    let code = String(decoding: bytes, as: UTF8.self)
    return say(.flag, ["region": vocabulary.regionNames.value[code] ?? code])
  }
}

extension Character {
  fileprivate var decimalDigit: Int? {
    let isOne = unicodeScalars.count == 1 && unicodeScalars.first?.properties.generalCategory == .decimalNumber
    return isOne ? wholeNumberValue : nil
  }
}
