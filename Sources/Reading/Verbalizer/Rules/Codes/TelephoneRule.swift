/// Reads a telephone number by digit, in its written groups. Its shape shows it to be one, or else the words near it.
struct TelephoneRule: Rule {
  let name = "telephone"
  let starts: [Token.Kind] = [.digits, .symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    guard scanner[0].kind == .digits || scanner[0].isSymbol(in: "+("), !scanner[-1].isAlphanumeric else { return nil }
    let start = scanner
    let isInternational = scanner.skip("+")
    var (groups, separators) = ([String](), "")
    while let (separator, group) = scanner.attempt({ Self.group(&$0, isFirst: groups.isEmpty) }) {
      groups.append(group)
      separators += separator
    }
    let sizes = groups.map(\.utf8.count)
    guard (3...17).contains(sizes.reduce(0, +)), scanner.isAtBoundary || scanner[0].key == "x",
      !(scanner[0].isSymbol(in: ",:/") && scanner[1].kind == .digits), separators != ".", separators != "()",
      !context.isFollowedByNoun(scanner) || context.after(scanner).contains(.extensionMark)
    else { return nil }
    guard
      Self.hasShape(groups, separators: separators, isInternational: isInternational, in: context.language)
        || context.leading(to: start).contains(.telephone) || context.after(scanner).contains(.telephoneAfter)
    else { return nil }

    let language = context.language
    var words = language.spell(groups: groups)
    if isInternational { words = language.signed(words, .plus) ?? "+" + words }
    let branch = scanner.attempt { scanner -> String? in
      scanner.skip(",")
      guard context.skip(.extensionMark, &scanner) else { return nil }
      scanner.skip(".")
      scanner.skipSpace()
      return scanner.digits(1...6).flatMap { language.say(.phoneExtension, ["digits": language.spell(code: $0)]) }
    }
    return Reading(branch.map { words + language.pause + $0 } ?? words, .code)
  }

  private static func group(_ scanner: inout Scanner, isFirst: Bool) -> (separator: String, digits: String)? {
    let separator = !isFirst && (scanner.skipSpace() || scanner.skip(anyOf: "-–.")) ? scanner[-1].text : ""
    let isBracketed = scanner.skip("(")
    guard let digits = scanner.digits(1...15), !isBracketed || scanner.skip(")") else { return nil }
    return (separator + (isBracketed ? "()" : ""), digits)
  }

  private static func hasShape(_ groups: [String], separators: String, isInternational: Bool, in language: Language)
    -> Bool
  {
    let sizes = groups.map(\.utf8.count)
    let count = sizes.reduce(0, +)
    let couldBeAmount = sizes[0] <= 3 && sizes.dropFirst().allSatisfy { $0 == 3 } && !separators.contains("-")
    if isInternational { return count >= 8 && (groups.count > 1 ? !couldBeAmount || count > 9 : count >= 11) }
    if sizes.suffix(3) == [3, 3, 4] || (separators.contains("(") && count >= 7) { return true }
    if groups[0].hasPrefix("0") { return count >= 7 && !separators.contains(".") }
    // "555-0142", but not the range "500-1500".
    if sizes == [3, 4] {
      return separators == "-" && (groups[1].hasPrefix("0") || !groups[1].hasSuffix("0") || !groups[0].hasSuffix("0"))
    }
    if groups.count >= 3 { return count >= 8 && separators.allSatisfy { $0 == "-" } }
    return language.tag.base == "zh" && sizes == [11] && ("13"..<"2").contains(groups[0])
      && !groups[0].hasSuffix("00000")
  }
}
