/// Reads by character what can only be a code: a card number, a hash, a colour, a licence key, a long run of digits.
struct CodeShapeRule: Rule {
  let name = "code-shape"
  let starts: [Token.Kind] = [.digits, .word, .symbol]

  /// From here on, digits without separators are no amount that anybody would write.
  private static let longestAmount = 15

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    guard !scanner[-1].isAlphanumeric, scanner[0].text.utf8.count >= 4 || scanner[1].kind != .space else { return nil }
    let language = context.language
    if scanner.skip("#") {
      guard let colour = scanner.alphanumerics(), [3, 6, 8].contains(colour.count), colour.allSatisfy(\.isHexDigit),
        !colour.allSatisfy(\.isNumber)
      else { return nil }
      return Reading(language.joined([language.vocabulary.symbols["#"]?.one, language.spell(code: colour)]), .code)
    }
    // An American address ends ", CA 94103".
    if scanner[-4].symbol == ",", scanner[-2].casing == .upper, scanner[-2].length == 2, let zip = scanner.digits(5...5)
    {
      return context.isFollowedByNoun(scanner) ? nil : Reading(language.spell(code: zip), .code)
    }
    if let card = scanner.attempt({ Self.cardNumber(&$0) }) { return Reading(language.spell(groups: card), .code) }

    guard let first = scanner.alphanumerics() else { return nil }
    var groups = [first]
    while let group = scanner.attempt({ $0.skip("-") ? $0.alphanumerics() : nil }) { groups.append(group) }
    if groups.count == 1, first.allSatisfy(\.isNumber) {
      let isDecimal = scanner[0].symbol == language.decimalMark && scanner[1].kind == .digits
      return first.count > Self.longestAmount && !isDecimal ? Reading(language.spell(code: first), .code) : nil
    }
    return Self.isCode(groups) ? Reading(language.spell(groups: groups), .code) : nil
  }

  private static func cardNumber(_ scanner: inout Scanner) -> [String]? {
    guard let first = scanner.digits(4...4) else { return nil }
    var groups = [first]
    while let group = scanner.attempt({ $0.skipSpace() || $0.skip("-") ? $0.digits(3...6) : nil }) {
      groups.append(group)
    }
    let sizes = groups.map(\.count)
    let areYears = groups.allSatisfy { ("1900"..."2099").contains($0) }
    return (sizes.starts(with: [4, 4, 4, 4]) || sizes == [4, 6, 5]) && !areYears ? groups : nil
  }

  private static func isCode(_ groups: [String]) -> Bool {
    let all = groups.joined()
    guard all.allSatisfy(\.isASCII), all.contains(where: \.isNumber), all.contains(where: \.isLetter) else {
      return false
    }
    let switches = groups.reduce(0) { $0 + zip($1, $1.dropFirst()).count { $0.isNumber != $1.isNumber } }
    if all.hasPrefix("0x") || all.count >= 7, all.trimmingPrefix("0x").allSatisfy(\.isHexDigit), switches >= 2 {
      return true
    }
    guard !all.contains(where: \.isLowercase) else { return false }
    return (all.count >= 6 && switches >= 2) || (all.count >= 8 && all.count(where: \.isNumber) >= 5)
      || (groups.count >= 3 && groups.allSatisfy { $0.count == groups[0].count && $0.count >= 4 })
  }
}
