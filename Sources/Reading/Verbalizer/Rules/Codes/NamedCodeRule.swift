/// Reads a code character by character: "676252" becomes "six seven six, two five two".
///
/// The label or the words nearby decide, because the same digits under "Followers" are an amount.
struct NamedCodeRule: Rule {
  let name = "code"
  let starts: [Token.Kind] = [.digits, .word, .symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    guard scanner[0].kind != .symbol || scanner[0].symbol == "#", !scanner[-1].isAlphanumeric else { return nil }
    // Neither a plain word nor a small number on its own is a code, and most tokens are one or the other.
    let isOrdinary =
      scanner[0].kind == .word ? scanner[0].casing != .upper : scanner[0].length < 3 && scanner[2].kind != .digits
    guard !isOrdinary || scanner[1].kind != .space else { return nil }
    let start = scanner
    let isNumbered = scanner.skip("#")
    guard let groups = scanner.codeGroups(), !(scanner[0].isSymbol(in: ".:/") && scanner[1].kind == .digits) else {
      return nil
    }
    let length = groups.reduce(0) { $0 + $1.count }
    let isWholeText = start.isAtStart && scanner.isAtEnd
    let hasDigit = groups.contains { $0.contains(where: \.isNumber) }
    guard length >= 3, hasDigit || groups.allSatisfy({ $0 == $0.uppercased() }) else { return nil }

    let cues = context.leading(to: start)
    let isCode: Bool
    if !hasDigit {
      // "CODE SENT" is no code, but "Booking reference: QWERTY" has one.
      let isValue = isWholeText || start[start.beforeSpace].symbol == ":"
      isCode = (cues.contains(.code) || cues.contains(.reference)) && isValue && scanner.isAtEnd && length >= 5
    } else if cues.contains(.code) || context.after(scanner).contains(.codeAfter) {
      isCode = length >= 4 || cues.contains(.code)
    } else {
      let isGroupedAmount = start.lookingAhead { $0.number(in: context)?.isGrouped == true && $0[-2].symbol == "," }
      isCode =
        (cues.contains(.reference) && length >= 4 && !isGroupedAmount)
        || (isNumbered && length >= 5 && groups[0].allSatisfy(\.isNumber))
    }
    guard isCode, isNumbered || !context.isFollowedByNoun(scanner) else { return nil }

    let words = context.language.spell(groups: groups)
    return Reading(isNumbered ? context.language.say(.numberSign, ["digits": words]) ?? words : words, .code)
  }
}

extension Scanner {
  /// Letters and digits, in the groups that hyphens, spaces or commas make of them.
  mutating func codeGroups() -> [String]? {
    guard let first = alphanumerics() else { return nil }
    var groups = [first]
    while let group = attempt({ $0.nextGroup(after: groups[groups.count - 1]) }) { groups.append(group) }
    return groups
  }

  mutating func alphanumerics() -> String? {
    var text = ""
    while self[0].isAlphanumeric {
      text += self[0].text
      advance()
    }
    return text.isEmpty ? nil : text
  }

  private mutating func nextGroup(after last: String) -> String? {
    let isCodeLike = { (group: String) in !group.contains(where: \.isLowercase) || group.contains(where: \.isNumber) }
    // "6-digit" is no code, but "k7q-x2a" is.
    if skip("-") { return alphanumerics().flatMap { isCodeLike($0) ? $0 : nil } }
    if skip(",") { return digits(3...3) }
    // A space joins only what could not be words: "676 252", "SW1A 1AA".
    guard last.count <= 5, last.contains(where: \.isNumber), skipSpace(), let group = alphanumerics() else {
      return nil
    }
    return group.contains(where: \.isNumber) && !group.contains(where: \.isLowercase) ? group : nil
  }
}
