/// Reading character by character.
extension Grammar {
  private static let longestUnbrokenCode = 5
  private static let shortGroup = 3
  private static let longGroup = 4
  private static let lengthsInThrees = [6, 9]

  func words(for code: Code) -> String? {
    switch code {
    case .plain(let groups, let isNumbered):
      let digits = spell(groups: groups)
      return (isNumbered ? say(.numberSign, ["digits": digits]) : nil) ?? digits
    case .colour(let digits):
      return joined([vocabulary.symbols["#"]?.one, spell(code: digits)])
    case .masked(let start, let end, let wordBefore):
      return masked(start: start, end: spell(code: end), after: wordBefore)
    case .telephone(let groups, let isInternational, let branch):
      let digits = groups.map { (vocabulary.saysPhonePairs ? pair($0) : nil) ?? spell(code: $0) }
        .joined(separator: pause)
      let number = isInternational ? signed(digits, .plus) ?? "+" + digits : digits
      guard let branch, let ending = say(.phoneExtension, ["digits": spell(code: branch)]) else { return number }
      return number + pause + ending
    case .ipAddress(let parts, let suffix):
      guard let dot = vocabulary.punctuation["."]?.one else { return nil }
      let address = parts.map { digitByDigit($0, asCode: true) }.joined(separator: space + dot + space)
      guard let suffix else { return address }
      return joined([address, name(of: suffix.mark)?.one, digitByDigit(suffix.digits, asCode: true)])
    }
  }

  /// "one two three".
  func digitByDigit(_ digits: String, asCode: Bool = false) -> String {
    digits.utf8.map { digit in
      (asCode ? vocabulary.codeDigits[String(Unicode.Scalar(digit))] : nil) ?? digitWords[digit.digitValue]
    }.joined(separator: space)
  }

  /// One unbroken code, in groups that can be remembered: "six seven six, two five two".
  func spell(code: String) -> String {
    // "SAVE10" is a word and a number.
    let word = code.prefix(while: \.isLetter)
    let number = code.dropFirst(word.count)
    if word.count >= Self.longGroup, !number.isEmpty, number.allSatisfy(\.isNumber) {
      return spell(groups: [String(word), String(number)])
    }
    var rest = code[...]
    return Self.groupSizes(for: code.count).map { size in
      defer { rest = rest.dropFirst(size) }
      return rest.prefix(size).map(word(for:)).joined(separator: space)
    }.joined(separator: pause)
  }

  /// Text that its author has called a code: separators are pauses, and other symbols are named.
  func spell(asCode tokens: [Token]) -> String {
    tokens.split { $0.kind == .space || $0.isSymbol(in: "-–,.()") }.map { group in
      let pieces = group.split(omittingEmptySubsequences: false) { !$0.isAlphanumeric }
      let symbols = group.filter { !$0.isAlphanumeric }.map { name(of: $0)?.one ?? $0.text }
      let spelt = zip(pieces, symbols + [""]).flatMap { [spell(code: $0.map(\.text).joined()), $1] }
      return joined(spelt.filter { !$0.isEmpty })
    }.joined(separator: pause)
  }

  /// With a pause wherever the code was written with a break.
  private func spell(groups: [String]) -> String { groups.map(spell(code:)).joined(separator: pause) }

  private func masked(start: [String], end: String, after wordBefore: String?) -> String {
    let ending = say(.endingIn, ["digits": end]) ?? end
    if !start.isEmpty { return spell(groups: start) + pause + ending }
    // "Card ending in •••• 7305" has said it already.
    let lastWordOfTerm = ending.dropLast(end.count).split(separator: " ").last
    guard let wordBefore, lastWordOfTerm?.hasSuffix(wordBefore) == true else { return ending }
    return end
  }

  func word(for character: Character) -> String {
    if character.isASCII, character.isNumber { return digitByDigit(String(character), asCode: true) }
    // Letters need spaces between them even where the language's own words do not.
    return vocabulary.separatesWords ? String(character) : "\(character) "
  }

  /// Threes where they fit evenly, and otherwise fours, with the short groups first as in a telephone number.
  private static func groupSizes(for length: Int) -> [Int] {
    if length <= longestUnbrokenCode { return [length] }
    let fewestShortGroups = (longGroup - length % longGroup) % longGroup
    let shortCount = lengthsInThrees.contains(length) ? length / shortGroup : fewestShortGroups
    let longCount = (length - shortCount * shortGroup) / longGroup
    return Array(repeating: shortGroup, count: shortCount) + Array(repeating: longGroup, count: longCount)
  }
}
