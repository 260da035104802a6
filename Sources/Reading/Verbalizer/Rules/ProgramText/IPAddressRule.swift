/// Reads "192.168.0.1:8080" by digit, with its dots.
struct IPAddressRule: Rule {
  let name = "ip-address"
  let starts: [Token.Kind] = [.digits]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    let start = scanner
    guard let parts = scanner.dottedNumbers(), parts.count == 4, parts.allSatisfy({ $0.count <= 3 }),
      !context.leading(to: start).contains(.version), let dot = language.vocabulary.punctuation["."]?.one
    else { return nil }
    // "1.593.072.961" is an amount.
    let isGrouped = parts.dropFirst().allSatisfy { $0.count == 3 }
    guard !isGrouped || parts.allSatisfy({ !$0.hasPrefix("0") && Int($0) ?? 0 <= 255 }) else { return nil }

    var words = parts.map { language.digitByDigit($0, asCode: true) }.joined(
      separator: language.gap + dot + language.gap)
    if scanner[0].isSymbol(in: ":/"), scanner[1].kind == .digits {
      words = language.joined([
        words, language.name(of: scanner[0])?.one, language.digitByDigit(scanner[1].text, asCode: true),
      ])
      scanner.advance(2)
    }
    return Reading(words, .code)
  }
}
