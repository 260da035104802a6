/// Reads a date that names its month: "Sat, Oct 5", "17 May 2010", "2. März 2003".
struct NamedDateRule: Rule {
  let name = "date"
  let starts: [Token.Kind] = [.digits, .word]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    guard !scanner[-1].isAlphanumeric else { return nil }
    let withWeekday = scanner.attempt { scanner -> String? in
      guard let weekday = scanner.lookUp(in: language.vocabulary.weekdays, longest: 1, foldingCase: true) else {
        return nil
      }
      scanner.skip(".")
      scanner.skip(",")
      guard scanner.skipSpace(),
        let date = scanner.attempt({ Self.date(&$0, in: context) })
          ?? NumericDateRule().read(&scanner, in: context)?.words
      else { return nil }
      return weekday + language.pause + date
    }
    return Reading(withWeekday ?? Self.date(&scanner, in: context), .date)
  }

  private static func date(_ scanner: inout Scanner, in context: Context) -> String? {
    let start = scanner
    let leadingDay = Self.day(&scanner, in: context)
    if leadingDay != nil {
      if context.language.decimalMark == "," { scanner.skip(".") }
      _ = context.skip(.dateLink, &scanner)
      skipSeparator(&scanner)
    }
    let isAmbiguous =
      scanner[0].casing == .lower && context.language.cues.starting(at: 0, in: scanner).cues.contains(.ambiguousMonth)
    guard let month = scanner.lookUp(in: context.language.vocabulary.monthNumbers, longest: 1, foldingCase: true) else {
      return nil
    }
    if scanner[-1].length <= 4, scanner[scanner[1].kind == .space ? 2 : 1].kind == .digits { scanner.skip(".") }

    let day =
      leadingDay
      ?? scanner.attempt { scanner -> Int? in
        skipSeparator(&scanner)
        guard let day = Self.day(&scanner, in: context) else { return nil }
        return isAmbiguous && context.isFollowedByNoun(scanner) ? nil : day
      }
    let year = scanner.attempt { Self.year(&$0, isAfterDay: day != nil, in: context) }
    guard year != nil || (day != nil && !(isAmbiguous && scanner[scanner.pastSpace].kind == .word)) else { return nil }
    return CalendarDate(year: year, month: month, day: day)?.words(
      monthFirst: leadingDay == nil, at: start, in: context)
  }

  private static func day(_ scanner: inout Scanner, in context: Context) -> Int? {
    guard let day = scanner.integer(1...2, in: 1...31),
      !(scanner[0].isSymbol(in: ":.,") && scanner[1].kind == .digits && scanner[1].length < 4)
    else {
      return nil
    }
    scanner.skipOrdinalSuffix(in: context)
    return day
  }

  private static func year(_ scanner: inout Scanner, isAfterDay: Bool, in context: Context) -> String? {
    if isAfterDay, scanner[0].symbol == "-", scanner[-2].symbol == "-", scanner[1].length == 2 {
      scanner.advance()
      return scanner.digits()
    }
    scanner.skip(",")
    skipSeparator(&scanner)
    guard let year = scanner.digits(4...4), ("1000"..."2999").contains(year), scanner.isAtBoundary else { return nil }
    return year
  }

  private static func skipSeparator(_ scanner: inout Scanner) { _ = scanner.skipSpace() || scanner.skip(anyOf: "-/") }
}
