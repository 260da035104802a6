/// "21st", "1re", "2.ª", "3. Stock".
struct OrdinalRecognizer: Recognizer {
  var name: String { "ordinal" }
  var openings: [Opening] { [.digits] }
  /// For `sayAs: ordinal`, which needs no suffix.
  var isDeclared = false

  /// A longer number before a full stop is a year or an amount that ends its sentence.
  private static let mostDigitsBeforeDot = 3
  private static let highestUsualOrdinal = 10.0

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard let number = scanner.number(in: context), number.isWhole, number.sign == nil else { return nil }
    let written = scanner.ordinalSuffix(in: context) ?? dot(at: &scanner, after: number, from: start, in: context)
    guard let form = written ?? (isDeclared ? .ordinal : nil), scanner.isAtBoundary else { return nil }
    if written != nil, isInStones(number, endingAt: scanner, in: context) {
      // Before more, as in "22st birthday", it may be a slip or a street.
      let weight = Measure(number: number, unit: context.vocabulary.units["stone"])
      return scanner.isAtEnd || scanner.isAt(.space, .digits, .word) ? .quantity(.measure(weight)) : nil
    }
    return couldBeDegrees(number, endingAt: scanner, in: context)
      ? nil : .quantity(.ordinal(digits: number.whole, form: form))
  }

  /// An English suffix is the end of its word, so "13st" is a weight. So is "1st 3lb".
  private func isInStones(_ number: Number, endingAt end: Scanner, in context: Context) -> Bool {
    guard end.preceding.key == "st", context.language.tag.isEnglish else { return false }
    let hasPounds = end.isAt(.space, .digits) && end.moved(by: 2).nextVisible.key.hasPrefix("lb")
    return hasPounds || context.language.grammar.numbers?.ordinal(digits: number.whole)?.hasSuffix("st") == false
  }

  /// People type "25º" for a temperature, and "3°" for an ordinal.
  private func couldBeDegrees(_ number: Number, endingAt end: Scanner, in context: Context) -> Bool {
    let mark = end.preceding.text
    guard ["º", "°"].contains(mark), end.isAfter(.digits, .anything), context.noun(after: end) == nil else {
      return false
    }
    let hasOrdinalMark = mark == "º"
    if hasOrdinalMark { return number.value > Self.highestUsualOrdinal }
    let isFirstOfSomething = number.isOne && end.nextVisible.kind == .word
    return !isFirstOfSomething
  }

  /// The dot could also end a sentence or number a list, so an article or the word after it has to tell.
  private func dot(at scanner: inout Scanner, after number: Number, from start: Scanner, in context: Context)
    -> NumberForm?
  {
    guard context.vocabulary.marksOrdinalsWithDot, scanner.isAt(".", .space, .word),
      number.whole.utf8.count <= Self.mostDigitsBeforeDot
    else { return nil }
    let (before, end) = (context.cues(before: start), scanner.advanced)
    let hasArticle = before.containsAny(of: [.definite, .article])
    guard !before[.naming], hasArticle || end.nextVisible.casing == .lower || context.cues(after: end)[.ranked] else {
      return nil
    }
    scanner.advance()
    // After "der", "die" or "das", every gender ends as the feminine does.
    if before[.definite] { return .feminineOrdinal }
    return before[.article] ? .obliqueOrdinal : context.noun(after: end)?.gender.ordinal ?? .ordinal
  }
}
