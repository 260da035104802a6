/// A length of time in units: "2h 10m", "vor 6 Wo.".
struct DurationRecognizer: Recognizer {
  var name: String { "duration" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  private typealias Part = (count: Number, unit: Noun)

  /// With no word after them, these are lengths of time: "3d", but not "3d model".
  private static let longUnitLetters = ["d", "w", "y"]
  /// So many minutes would have been written as an hour.
  private static let shortestDistance = 60.0

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard !scanner.isAfter(.word), !scanner.isAfter(.digits, "."), !scanner.isInsideClock else { return nil }
    let start = scanner
    let sign = scanner.sign()
    guard scanner.isAt(.digits), !scanner.isAt(.digits, .end) else { return nil }
    if let relative = scanner.attempt({ relativeLength(at: &$0, from: start, in: context) }) {
      return .time(.length(sign, relative, isRelative: true))
    }
    let parts = parts(at: &scanner, in: context) { $0.lookUp(in: context.vocabulary.timeUnits) }
    guard !parts.isEmpty, scanner.isAtBoundary else { return nil }
    let hasOneLetter = parts.count == 1 && scanner.preceding.isSingleLetter
    guard !hasOneLetter || letterMeansTime(after: parts[0].count, from: start, to: scanner, in: context) else {
      return nil
    }
    return .time(.length(sign, parts, isRelative: false))
  }

  /// "vor 6 Wo.", "3d ago".
  private func relativeLength(at scanner: inout Scanner, from start: Scanner, in context: Context) -> [Part]? {
    let parts = parts(at: &scanner, in: context) { relativeUnit(at: &$0, in: context) }
    guard let last = parts.last, scanner.isAtBoundary else { return nil }
    let before = context.cues(before: start)
    if context.cues(after: scanner)[.relativeAfter] || (before[.relative] && before[.elapsed]) { return parts }
    guard before[.relative] else { return nil }

    // "In 200 m" is a distance, and "in 3d view" a dimension.
    let measure = context.vocabulary.units[scanner.preceding.text]
    let isAlsoOtherUnit = measure != nil && measure != last.unit
    let couldBeDistance = isAlsoOtherUnit && (last.count.value >= Self.shortestDistance || last.count.isRoundTens)
    let isUnclearLetter = scanner.preceding.isSingleLetter && scanner.nextVisible.kind == .word
    return parts.count == 1 && (couldBeDistance || isUnclearLetter) ? nil : parts
  }

  /// The longer spelling wins, and of two alike the relative one.
  private func relativeUnit(at scanner: inout Scanner, in context: Context) -> Noun? {
    var afterUsual = scanner
    let usual = afterUsual.lookUp(in: context.vocabulary.timeUnits)
    if let relative = scanner.lookUp(in: context.vocabulary.relativeTimeUnits), scanner.index >= afterUsual.index {
      return relative
    }
    scanner = afterUsual
    return usual
  }

  private func parts(at scanner: inout Scanner, in context: Context, unit: (inout Scanner) -> Noun?) -> [Part] {
    scanner.repeatedly { scanner, parts in
      if !parts.isEmpty { scanner.skip(.space) }
      guard scanner.isAt(.digits), let count = scanner.number(in: context),
        !context.isMarkedAsYear(count, endingAt: scanner)
      else { return nil }
      scanner.skip(.space)
      // "5 m/s" and "5 m²" are metres.
      guard scanner.isAt(.word), !scanner.isAt(.word, "/²³"), !context.startsEra(scanner) else { return nil }
      let name = scanner
      // The "m" of "2h 15m" is minutes in any language.
      let followsHours = parts.last != nil && parts.last?.unit == context.vocabulary.timeUnits["h"]
      let minutes = followsHours && scanner.skip(word: "m") ? context.vocabulary.timeUnits["min"] : nil
      guard let unit = minutes ?? unit(&scanner), !context.isOrdinaryWord(unitAt: name) else { return nil }
      return (count, unit)
    }
  }

  /// One letter could be anything: "5m" may be metres, "4s" a model, "3d" a dimension.
  private func letterMeansTime(after count: Number, from start: Scanner, to end: Scanner, in context: Context) -> Bool {
    let (letter, before) = (end.preceding, context.cues(leadingTo: start))
    // "The under-25s" are people, and "took 800m gold" has a distance.
    let isDistance = letter.text == "m" && count.value >= 2 * Self.shortestDistance
    guard !before[.naming], !start.isAfter(.word, "-"), !isDistance else { return false }
    if before.containsAny(of: [.duration, .elapsed]) || context.cues(after: end)[.durationAfter] { return true }
    // Where "14h" is a time of day, only "39h" and "-2h" are lengths.
    let couldBeTimeOfDay = start.isAt(.digits) && count.isWhole && count.value <= Double(TimeOfDay.hours.upperBound)
    if letter.text == context.vocabulary.hourMark { return !couldBeTimeOfDay }
    if letter.text == "h" { return true }

    let isBeforeLatinWord = end.nextVisible.isAlphanumeric && letter.isASCII
    guard letter.casing == .lower, !isBeforeLatinWord else { return false }
    // "80s" is a decade.
    if letter.text == "s" { return count.whole.utf8.count > 1 && !count.isRoundTens }
    let isApart = end.isAfter(.space, .word) && context.vocabulary.units[letter.text] == nil
    return isApart || Self.longUnitLetters.contains(letter.text)
  }
}
