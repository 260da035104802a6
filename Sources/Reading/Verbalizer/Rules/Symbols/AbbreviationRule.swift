/// Reads "No. 5" as "number five" and "e.g." as "for example".
struct AbbreviationRule: Rule {
  let name = "abbreviation"
  let starts: [Token.Kind] = [.word]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    guard scanner[1].kind == .symbol, !scanner[-1].isAlphanumeric,
      let words = scanner.lookUp(in: context.language.vocabulary.abbreviations, longest: 4, foldingCase: true)
    else { return nil }
    // "No." is more often a whole answer.
    guard scanner[-2].key == "no" else { return scanner[0].kind == .word ? nil : Reading(words) }
    let next = scanner[scanner.pastSpace]
    let isAfterName = scanner.lookingAhead(-2) {
      context.before($0).contains(.reference) || context.before($0).contains(.telephone)
    }
    return next.kind == .digits || next.text == "of" || isAfterName ? Reading(words) : nil
  }
}
