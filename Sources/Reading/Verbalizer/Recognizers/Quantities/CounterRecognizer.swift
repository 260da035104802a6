/// So many of so many: "3/10", "4/8 GB".
struct CounterRecognizer: Recognizer {
  var name: String { "counter" }
  var openings: [Opening] { [.digits] }

  private static let leastNumberInSeries = 10.0
  private static let mostInOddTotal = 100.0

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard !scanner.isAfter("/"), let index = scanner.number(in: context), scanner.skip(spaced: "/"),
      let count = scanner.number(in: context), !scanner.isAt("/"), !scanner.isInEquation
    else { return nil }
    // "24/7" counts nothing, but "Characters 290/280" has run over.
    guard index.absoluteValue <= count.absoluteValue || context.label.cues[.counter] else { return nil }
    // "Gate 4/5", "in 24/48 h", "weeks 29/30" and a house with its flat are each two numbers.
    let areNeighbours = index.isPlain && index.value >= Self.leastNumberInSeries && index.value + 1 == count.value
    let endsInYear = count.isPlain && !count.isRoundTens && count.whole.isLikelyYear
    let couldBePair =
      areNeighbours || endsInYear || scanner.pastSpace.lookingAhead { $0.isAt(.word) && $0.period(in: context) != nil }
      || context.isTopicOfMessage(.street) || context.cues(before: start)[.naming]
    let isAmongWords =
      (start.lastVisible.kind == .word || start.isAfter(.word, ".", .space))
      && !context.cues(leadingTo: start)[.counter]
    let unit = scanner.unit(in: context, afterDecimal: true)
    let isNoCount =
      couldBePair || isUnlikelyCount(index, of: count, hasUnit: unit != nil, endingAt: scanner, in: context)
    if isNoCount, isAmongWords, !context.cues(after: scanner)[.counter] { return nil }
    // "arrives on 4/7" is more likely a day.
    let isInSentence = start.isAfter(.word, .space) && start.lastVisible.casing != .capitalized
    let couldBeDay =
      isInSentence && unit == nil && WrittenDate.couldBeDay(index, count) && !context.isFollowedByNoun(scanner)
    return couldBeDay && !context.cues(leadingTo: start)[.counter]
      ? nil : .quantity(.counter(index, of: count, unit: unit))
  }

  /// "split 50/50", "Tel. 02/1234567", "tablets 5/325 mg", "expires 09/27".
  private func isUnlikelyCount(
    _ index: Number, of count: Number, hasUnit: Bool, endingAt end: Scanner, in context: Context
  ) -> Bool {
    let countsNothing = !context.looksPlural(after: end)
    let areEqual = index.value == count.value && index.value > Self.leastNumberInSeries
    let hasOddTotal = count.value > Self.mostInOddTotal && !count.isRoundTens
    let isSizeOfData = hasUnit && end.preceding.casing == .upper && !end.preceding.isSingleLetter
    return (hasUnit && !isSizeOfData) || (countsNothing && (areEqual || hasOddTotal || index.hasLeadingZero))
  }
}
