/// Reads "4.7.12" as "four point seven point twelve", and "v1.10" as "one point ten", which no decimal is.
struct VersionRule: Rule {
  let name = "version"
  let starts: [Token.Kind] = [.digits, .word]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    let start = scanner
    let prefix = scanner.skip(word: "v") ? scanner[-1].text : nil
    guard let parts = scanner.dottedNumbers(), let point = language[.versionPoint] else { return nil }
    let isGroupedAmount = parts[0].count <= 3 && parts.dropFirst().allSatisfy { $0.count == 3 }
    guard prefix != nil || (parts.count > 2 && !isGroupedAmount) || context.leading(to: start).contains(.version),
      parts.count > 2 || !context.isFollowedByNoun(scanner) || prefix != nil
    else { return nil }

    let numbers = parts.map { $0.hasPrefix("0") ? language.digitByDigit($0) : language.cardinal(digits: $0) }
    return Reading(
      language.joined([prefix, numbers.joined(separator: language.gap + point + language.gap)]), isSpelt: true)
  }
}

extension Scanner {
  /// Two or more numbers with dots between them.
  mutating func dottedNumbers() -> [String]? {
    guard self[1].symbol == ".", let first = digits() else { return nil }
    var parts = [first]
    while let part = attempt({ $0.skip(".") ? $0.digits() : nil }) { parts.append(part) }
    return parts.count > 1 ? parts : nil
  }
}
