/// "21st", "1re", "2.ª", "3. Stock".
struct OrdinalRecognizer: Recognizer {
  var name: String { "ordinal" }
  var openings: [Opening] { [.digits] }
  /// For `sayAs: ordinal`, which needs no suffix.
  var isDeclared = false

  /// A longer number before a full stop is a year or an amount that ends its sentence.
  private static let mostDigitsBeforeDot = 3
  private static let highestUsualOrdinal = 10.0
  private static let longestPreposition = 4

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard let number = scanner.number(in: context), number.isWhole, number.sign == nil else { return nil }
    let written = scanner.ordinalSuffix(in: context) ?? dot(at: &scanner, after: number, from: start, in: context)
    guard let form = written ?? (isDeclared ? .ordinal : nil), scanner.isAtBoundary else { return nil }
    let isMisfit = scanner.preceding.key == "st" && !context.language.suits(suffix: "st", toOrdinal: number)
    return isMisfit || couldBeDegrees(number, endingAt: scanner, in: context)
      ? nil : .quantity(.ordinal(digits: number.whole, form: form))
  }

  /// People type "25º" for a temperature, and "3°" for an ordinal.
  private func couldBeDegrees(_ number: Number, endingAt end: Scanner, in context: Context) -> Bool {
    let mark = end.preceding.text
    guard ["º", "°"].contains(mark), end.isAfter(.digits, .anything), context.noun(after: end) == nil else {
      return false
    }
    let hasOrdinalMark = mark == "º"
    // The "andar" of "12º andar" is no preposition, as the next word of "25º em Lisboa" is.
    let leadsNoun = end.nextVisible.casing == .lower && end.nextVisible.length > Self.longestPreposition
    if hasOrdinalMark { return number.value > Self.highestUsualOrdinal && !leadsNoun }
    let isFirstOfSomething = number.isOne && end.nextVisible.kind == .word
    return !isFirstOfSomething
  }

  /// The dot could also end a sentence or number a list, so an article or the word after it has to tell.
  private func dot(at scanner: inout Scanner, after number: Number, from start: Scanner, in context: Context)
    -> NumberForm?
  {
    guard context.vocabulary.marksOrdinalsWithDot, scanner.isAt("."),
      number.whole.utf8.count <= Self.mostDigitsBeforeDot
    else { return nil }
    let (before, end) = (context.cues(before: start), scanner.advanced)
    let hasArticle = before.containsAny(of: [.definite, .article])
    let leadsToWord = hasArticle || end.nextVisible.casing == .lower || context.cues(after: end)[.ranked]
    // A full stop has no other mark after it: "zum 40., liebe Anja".
    let isOrdinal =
      end.isAt(.space, .word) ? leadsToWord : hasArticle && end.isAt(",;!?") && !end.isAt(.symbol, .digits)
    guard isOrdinal, !before[.naming] else { return nil }
    scanner.advance()
    // After "der", "die" or "das", every gender ends as the feminine does.
    if before[.definite] { return .feminineOrdinal }
    return before[.article] ? .obliqueOrdinal : context.noun(after: end)?.gender.ordinal ?? .ordinal
  }
}
