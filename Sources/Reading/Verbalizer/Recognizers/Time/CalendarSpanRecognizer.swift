/// Two weekdays or two months with a dash between them: "Mon–Fri", "lun.-ven.", "Jan–Mar".
struct CalendarSpanRecognizer: Recognizer {
  var name: String { "calendar-span" }
  var openings: [Opening] { [.plainWord, .otherWord] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let couldHaveDash = scanner.isAt(.word, .symbol) || scanner.isAt(.word, .space, .dash)
    guard couldHaveDash, !scanner.isAfter(.alphanumeric), !scanner.isAfter(.word, .dash) else { return nil }
    if let days = scanner.attempt({ ends(at: &$0, in: context.vocabulary.weekdays) }) {
      return .date(.span(from: days.first, to: days.last))
    }
    guard let months = ends(at: &scanner, in: context.vocabulary.monthNumbers),
      let first = context.vocabulary.name(ofMonthAlone: months.first),
      let last = context.vocabulary.name(ofMonthAlone: months.last)
    else { return nil }
    return .date(.span(from: first, to: last))
  }

  private func ends<End: Equatable>(at scanner: inout Scanner, in table: SpellingTable<End>) -> (first: End, last: End)?
  {
    guard let first = scanner.lookUp(in: table, foldingCase: true), scanner.skip(spaced: .dash),
      let last = scanner.lookUp(in: table, foldingCase: true)
    else { return nil }
    // "Mo-Mi-Fr" is a list, and "so-so" a word.
    return first != last && scanner.isAtBoundary && !scanner.isAt(.dash, .word) ? (first, last) : nil
  }
}
