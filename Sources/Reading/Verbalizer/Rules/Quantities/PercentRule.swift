/// Reads "12.5%", and a range of percentages, whose sign Mandarin says first.
struct PercentRule: Rule {
  let name = "percent"
  let starts: [Token.Kind] = [.digits, .symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    guard var number = scanner.number(in: context, acceptsEitherDecimalMark: true) else { return nil }
    let upper = scanner.attempt { $0.skip(anyOf: "-–~") ? $0.number(in: context) : nil }
    scanner.skipSpace()
    guard let term: GrammarTerm = scanner.skip("%") ? .percent : scanner.skip("‰") ? .perMille : nil else { return nil }

    let sign = number.sign
    number.sign = nil
    guard var amount = language.words(for: number) else { return nil }
    if let upper {
      guard let link = language[.range] else { return nil }
      amount = language.joined([amount, link, language.words(for: upper)])
    }
    return Reading(language.say(term, ["amount": amount]).flatMap { language.signed($0, sign) }, .number)
  }
}
