/// Reads "since 1994" as a year, and leaves "1957 files" an amount.
struct YearRule: Rule {
  let name = "year"
  let starts: [Token.Kind] = [.digits]

  private static let eras: [String: GrammarTerm] = ["bc": .yearBC, "b.c.": .yearBC, "ad": .yearAD, "a.d.": .yearAD]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    let start = scanner
    guard language.numbers != nil, !scanner[-1].isAlphanumeric, let number = scanner.number(in: context),
      number.isPlain,
      (2...4).contains(number.whole.utf8.count), let year = Int(number.whole)
    else { return nil }
    let words = CalendarDate.words(forYear: number.whole, in: language)
    if let withEra = scanner.attempt({ Self.era(&$0).flatMap { language.say($0, ["year": words]) } }) {
      return Reading(withEra, .date)
    }
    let after = context.after(scanner)

    if after.contains(.yearMark) {
      // "20年" is a length of time, but "05年" and "98年3月" are years.
      let isYear =
        ((1000...2999).contains(year) && !context.before(start).contains(.quantity)) || number.hasLeadingZero
        || context.before(start).contains(.era)
        || (scanner[1].kind == .digits && scanner.lookingAhead(2) { context.after($0).contains(.dateMark) })
      return isYear ? Reading(words, .date) : nil
    }
    guard (1000...2099).contains(year), scanner.isAtBoundary, !context.isFollowedByNoun(scanner) else { return nil }
    let cues = context.leading(to: start)
    let isAfterDate = context.previous.map { $0.kind == .date && $0.end >= start.index - 4 } ?? false
    if cues.contains(.date) || isAfterDate || after.contains(.era) || (cues.contains(.year) && year >= 1500) {
      return Reading(words, .date)
    }
    // On their own, or as a span, these are years in English. A label that is no date's makes them an amount.
    guard year >= 1700, language.tag.base == "en", !cues.contains(.quantity) else { return nil }
    let isAlone = start.isAtStart && scanner.isAtEnd && !context.hasLabel
    let startsSpan = scanner.lookingAhead { scanner in
      scanner.skipSpace()
      guard scanner.skip(anyOf: "-–—") else { return false }
      scanner.skipSpace()
      let end = scanner.integer(4...4, in: year...2099) ?? scanner.integer(2...2, in: year % 100...99)
      return end != nil && scanner.isAtBoundary && !context.isFollowedByNoun(scanner)
    }
    return isAlone || startsSpan ? Reading(words, .date) : nil
  }

  /// "BC" or "a.d.", for a language that says the era first.
  private static func era(_ scanner: inout Scanner) -> GrammarTerm? {
    scanner.skipSpace()
    return scanner.lookUp(in: eras, longest: 4, foldingCase: true)
  }
}
