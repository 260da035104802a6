import Support

/// A Roman numeral, where the word before shows it to be one: "Part IV", "Henry VIII", but not "Sam and I".
struct RomanNumeralRecognizer: Recognizer {
  var name: String { "roman-numeral" }
  var openings: [Opening] { [.plainWord, .proseWord, .otherWord, .otherSymbol] }

  private static let numeralCharacters: ClosedRange<Unicode.Scalar> = "Ⅰ"..."ⅿ"
  private static let parts: [(letters: String, value: Int, mostInARow: Int)] = [
    ("m", 1000, 3), ("cm", 900, 1), ("d", 500, 1), ("cd", 400, 1), ("c", 100, 3), ("xc", 90, 1), ("l", 50, 1),
    ("xl", 40, 1), ("x", 10, 3), ("ix", 9, 1), ("v", 5, 1), ("iv", 4, 1), ("i", 1, 3),
  ]
  private static let highestRegnalNumber = 29
  /// L, C, D and M on their own are more often letters.
  private static let highestLoneLetter = 10
  /// With L, C, D and M, a few letters can make a word.
  private static let highestThatIsNoWord = 39
  private static let longestWord = 4
  /// From here on, a few capitals are more often initials, as in "MD", "CD" and "CLI".
  private static let lowestThatMayBeInitials = 100
  private static let longestInitials = 3

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    if scanner.isAt(.symbol) { return value(ofCharacter: scanner.take().symbol) }
    if scanner.token.casing != .lower, let century = scanner.attempt({ ordinal(at: &$0, in: context) }) {
      return century
    }
    guard scanner.isAfter(.space) || scanner.isAfter(.digits, "-"), let value = value(of: scanner.token.text) else {
      return nil
    }
    let start = scanner
    let numeral = scanner.take()
    guard scanner.isAtBoundary else { return nil }
    let cues = context.cues(before: start)

    // In the Latin alphabet "I" can be a word, as in "Then Henry I met".
    let couldBeWord = value == 1 && !scanner.isAtEnd && start.lastVisible.text.utf8.contains(where: \.isASCII)
    let couldBeInitial = numeral.isSingleLetter && scanner.isAt(".", .space, .word)
    let couldBeRegnal = numeral.casing == .upper && value <= Self.highestRegnalNumber && !couldBeWord && !couldBeInitial
    if cues[.monarch], couldBeRegnal, context.language.grammar.hasOrdinals { return .quantity(.regnal(value)) }

    // "Appendix C" is a letter, "the part I like" a pronoun, and "volume mix" a word.
    let isLetter = numeral.isSingleLetter && (value > Self.highestLoneLetter || numeral.casing == .lower)
    let isPronoun = value == 1 && start.lastVisible.casing == .lower && scanner.nextVisible.kind == .word
    let isWord = numeral.casing != .upper && value > Self.highestThatIsNoWord && numeral.length <= Self.longestWord
    let isInitials = value >= Self.lowestThatMayBeInitials && numeral.length <= Self.longestInitials
    let isCued = cues[.numeral] && !isLetter && !isPronoun && !isWord && !isInitials
    if isCued || (couldBeRegnal && endsName(numeral, at: start, in: context)) {
      return .quantity(.number(Number(whole: String(value))))
    }
    // The engine would take the kisses of "see you xx" for twenty.
    return numeral.text.hasPrefix("xx") && value.isMultiple(of: 10) ? .code(.plain(groups: [numeral.text])) : nil
  }

  /// "Rocky III", or the floor of "212-II". "IV", "XI" and "XX" have other senses, and other languages
  /// need an ordinal that agrees with the name.
  private func endsName(_ numeral: Token, at start: Scanner, in context: Context) -> Bool {
    let isNoWord = numeral.text.contains("II") || ["XIV", "XV", "XIX"].contains(where: numeral.text.hasPrefix)
    let followsName = start.lastVisible.casing == .capitalized && context.language.tag.isEnglish
    return isNoWord && (start.isAfter("-") || followsName)
  }

  /// A century, which is marked by a suffix or by the word after it: "XVIIIe", "XVII wieku". Or Turkish "II. Mehmed".
  private func ordinal(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.token.text.utf8.first.map("IVX".utf8.contains) == true else { return nil }
    let word = scanner.take().text
    let numeral = String(word.prefix(while: \.isUppercase))
    guard let value = value(of: numeral), value <= Self.highestRegnalNumber,
      numeral == word || context.vocabulary.ordinalSuffixes[String(word.dropFirst(numeral.count))] != nil
    else { return nil }
    let isBeforeRanked = context.vocabulary.marksOrdinalsWithDot && context.cues(after: scanner.advanced)[.ranked]
    guard context.cues(after: scanner)[.century] || (isBeforeRanked && scanner.skip(".")) else { return nil }
    return .quantity(.ordinal(digits: String(value), form: .ordinal))
  }

  private func value(ofCharacter character: Unicode.Scalar) -> Value? {
    guard Self.numeralCharacters.contains(character), let value = character.properties.numericValue else { return nil }
    return .quantity(.number(Number(whole: String(Int(value)))))
  }

  /// Only the usual way of writing a number counts, so "did" and "mild" are none.
  private func value(of numeral: String) -> Int? {
    guard numeral.allBytes(\.isRomanDigit) else { return nil }
    var (rest, total) = (numeral.lowercased()[...], 0)
    for part in Self.parts {
      for _ in 0..<part.mostInARow where rest.hasPrefix(part.letters) {
        rest = rest.dropFirst(part.letters.count)
        total += part.value
      }
    }
    return rest.isEmpty && letters(for: total) == numeral.lowercased() ? total : nil
  }

  private func letters(for value: Int) -> String {
    var rest = value
    return Self.parts.reduce(into: "") { letters, part in
      letters += String(repeating: part.letters, count: rest / part.value)
      rest %= part.value
    }
  }
}

extension UInt8 {
  fileprivate var isRomanDigit: Bool {
    switch Unicode.Scalar(lowercased) {
    case "i", "v", "x", "l", "c", "d", "m": true
    default: false
    }
  }
}
