/// The year of "since 1994", and not the amount of "1957 files".
struct YearRecognizer: Recognizer {
  var name: String { "year" }
  var openings: [Opening] { [.digits] }

  private static let lengths = WrittenDate.shortDigits...WrittenDate.yearDigits
  private static let eras = SpellingTable<GrammarTerm>([
    ("bc", .yearBC), ("b.c.", .yearBC), ("ad", .yearAD), ("a.d.", .yearAD),
  ])
  /// As in "1980, and 1986".
  private static let mostTokensAfterDate = 4

  /// The less there is to show that it is a year, the more likely a year it must be.
  private enum Years {
    static let calledDate = 1000...2099
    static let afterPreposition = 1500...2099
    static let bare = 1700...2099
  }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard Self.lengths.contains(scanner.token.length), !scanner.isAfter(.alphanumeric),
      let number = scanner.number(in: context), number.isPlain, let year = Int(number.whole)
    else { return nil }
    if let era = scanner.attempt({ era(at: &$0, in: context) }) { return .date(.year(digits: number.whole, era: era)) }

    let isYear =
      context.cues(after: scanner)[.yearMark]
      ? number.hasLeadingZero || isMarkedYear(year, from: start, to: scanner, in: context)
      : isUnmarkedYear(year, from: start, to: scanner, in: context)
    return isYear ? .date(.year(digits: number.whole)) : nil
  }

  /// "BC" or "a.d.", for a language that says the era first.
  private func era(at scanner: inout Scanner, in context: Context) -> GrammarTerm? {
    scanner.skip(.space)
    let era = scanner.lookUp(in: Self.eras, foldingCase: true)
    return era.flatMap { context.canSay($0) ? $0 : nil }
  }

  /// "20年" is a length of time, but "1998年" and "98年3月" are years.
  private func isMarkedYear(_ year: Int, from start: Scanner, to end: Scanner, in context: Context) -> Bool {
    let before = context.cues(before: start)
    let afterMark = end.advanced
    let monthFollows = afterMark.isAt(.digits) && context.cues(after: afterMark.advanced)[.dateMark]
    return (WrittenDate.years.contains(year) && !before[.quantity]) || before[.era] || monthFollows
  }

  private func isUnmarkedYear(_ year: Int, from start: Scanner, to end: Scanner, in context: Context) -> Bool {
    guard Years.calledDate.contains(year), end.isAtBoundary, !context.isFollowedByNoun(end) else { return false }
    let cues = context.cues(leadingTo: start)
    let followsDate = context.distanceFromDate(to: start).map { $0 <= Self.mostTokensAfterDate } ?? false
    if cues[.date] || followsDate || context.cues(after: end)[.era] { return true }
    if cues[.year], Years.afterPreposition.contains(year) { return true }

    // "2025-0417" is an invoice's number.
    let next = end.following
    let startsReference = end.isAt("-/", .digits) && next.text.startsWithZero && next.length > WrittenDate.shortDigits
    guard !startsReference, !cues[.quantity] else { return false }
    let isWholeText = start.isAtStart && end.isAtEnd
    // "Neunzehnhundertdreißig" is still that number, if it is no year after all.
    if context.canSay(.centuryYear), Years.afterPreposition.contains(year), !isWholeText { return true }

    guard context.vocabulary.readsBareYears, Years.bare.contains(year) else { return false }
    // Under a label that is no date's, a lone number is an amount.
    let isAlone = isWholeText && !context.label.isPresent
    return isAlone || end.lookingAhead { skipRestOfSpan(from: year, at: &$0, in: context) }
  }

  /// The "-1986" or "-86" after 1980.
  private func skipRestOfSpan(from year: Int, at scanner: inout Scanner, in context: Context) -> Bool {
    guard scanner.skip(spaced: .dash) else { return false }
    let last =
      scanner.integer(in: year...Years.bare.upperBound)
      ?? scanner.integer(in: year % 100...99, count: WrittenDate.shortDigits)
    return last != nil && scanner.isAtBoundary && !context.isFollowedByNoun(scanner)
  }
}
