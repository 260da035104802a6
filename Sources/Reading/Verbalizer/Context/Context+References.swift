/// Whether a run of digits names something, where no cue says so. To say an amount by digit costs little, and to say a
/// reference in millions misleads.
extension Context {
  /// The fewest digits in a reference, by the evidence around it.
  private enum ShortestReference {
    static let afterAcronymOrCard = 4
    static let afterNumberSign = 5
    static let countingNothing = 6
    static let beforeAnyWord = 8
    static let alone = 10
  }

  private static let cuesAgainstReference: CueSet = [.quantity, .ordinalMark, .standard, .year, .date, .counter]

  func isReference(_ digits: String, from start: Scanner, to end: Scanner) -> Bool {
    let length = digits.utf8.count
    let isRound = digits.hasSuffix(length < ShortestReference.beforeAnyWord ? "00" : "000")
    guard length >= ShortestReference.afterAcronymOrCard, !isRound, !end.isAt(".,", .digits),
      length >= shortestReference(from: start, to: end)
    else { return false }
    let isCounting =
      length < ShortestReference.beforeAnyWord
      ? isFollowedByNoun(end) : countsSomething(digits, endingAt: end, after: [])
    return !isCounting && !digits.isLikelyYear && !cues(leadingTo: start).containsAny(of: Self.cuesAgainstReference)
  }

  private func shortestReference(from start: Scanner, to end: Scanner) -> Int {
    if start.isAtStart, end.isAtEnd { return ShortestReference.alone }
    var name = start.beforeSpace
    if name.isAfter(".:-(") { name = name.retreated }
    let isAcronym = name.isAfter(.word) && name.preceding.casing == .upper && !name.preceding.isSingleLetter
    let before = cues(before: name)
    if before[.account] || (isAcronym && !vocabulary.saysNamesAsNumbers) { return ShortestReference.afterAcronymOrCard }
    if before[.numberSign] { return ShortestReference.afterNumberSign }
    // Without a language's plurals, any word after it may be what it counts.
    let couldCount = vocabulary.cues[.plural] == nil && (end.isAt(.space, .word) || end.nextVisible.kind == .ideograph)
    return couldCount ? ShortestReference.beforeAnyWord : ShortestReference.countingNothing
  }
}
