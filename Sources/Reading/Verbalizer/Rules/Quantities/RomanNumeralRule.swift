import Support

/// Reads a Roman numeral where the word before shows it to be one: "Part IV", "Henry VIII", but not "Sam and I".
struct RomanNumeralRule: Rule {
  let name = "roman-numeral"
  let starts: [Token.Kind] = [.word, .symbol]

  private static let numerals = [
    ("m", 1000), ("cm", 900), ("d", 500), ("cd", 400), ("c", 100), ("xc", 90), ("l", 50), ("xl", 40), ("x", 10),
    ("ix", 9), ("v", 5), ("iv", 4), ("i", 1),
  ]

  static func couldBeNumeral(_ word: String) -> Bool {
    word.allBytes { byte in
      switch Unicode.Scalar(byte | 32) {
      case "i", "v", "x", "l", "c", "d", "m": true
      default: false
      }
    }
  }

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let token = scanner[0]
    let language = context.language
    guard language.numbers != nil else { return nil }
    if (0x2160...0x217F).contains(token.symbol.value), let value = token.symbol.properties.numericValue {
      scanner.advance()
      return Reading(language.cardinal(Int(value)), .number)
    }
    guard token.kind == .word, scanner[-1].kind == .space, Self.couldBeNumeral(token.text),
      let value = Self.value(of: token.key)
    else { return nil }
    let before = context.before(scanner)
    let name = scanner[-2]
    scanner.advance()
    guard scanner.isAtBoundary else { return nil }
    if before.contains(.monarch), token.casing == .upper, value < 30, value > 1 || scanner.isAtEnd,
      let ordinal = language.numbers?.ordinal(digits: String(value))
    {
      return Reading(language.say(.regnal, ["ordinal": ordinal]), .number)
    }
    // "Appendix C" is a letter, "the part I like" a pronoun, and "volume mix" a word.
    let isLetter = token.length == 1 && (value > 10 || token.casing == .lower)
    let isPronoun = value == 1 && name.casing == .lower && scanner[scanner.pastSpace].kind == .word
    let isWord = token.casing != .upper && value > 39 && token.length < 5
    guard before.contains(.numeral), !isLetter, !isPronoun, !isWord else { return nil }
    return Reading(language.cardinal(value), .number)
  }

  /// Only the usual way of writing a number counts, so "did" and "mild" are none.
  private static func value(of numeral: String) -> Int? {
    var (rest, total) = (numeral[...], 0)
    for (letters, value) in numerals {
      for _ in 0..<("mcxi".contains(letters) && letters.count == 1 ? 3 : 1) where rest.hasPrefix(letters) {
        rest = rest.dropFirst(letters.count)
        total += value
      }
    }
    return rest.isEmpty ? total : nil
  }
}
