/// What the words around a number say that it is.
extension Context {
  // How many tokens back each search goes.
  private static let reachOfCue = 11
  private static let reachOfCounting = 5
  private static let reachOfSubject = 13

  /// "Is" and "as" only end as plurals do.
  private static let shortestPlural = 3

  private static let fewestDigitsOfSecret = 4
  private static let fewestDigitsOfReference = 5

  /// What may stand between a cue and its number, besides spaces and fillers.
  private static let leadInMarks: TokenPattern = ":#,-–=(.“\"【『「["

  /// The cues of the phrase just before the place.
  func cues(before place: Scanner) -> CueSet { language.cues.phrases(endingAt: place.beforeSpace).cues }

  /// The cues of the phrase just after the place.
  func cues(after place: Scanner) -> CueSet { language.cues.phrases(startingAt: place.pastSpace).cues }

  /// The cues of the label, and of the words that lead up to the place: "Your *code* is: ".
  func cues(leadingTo start: Scanner) -> CueSet {
    var all = label.cues
    var place = start
    // Whether the number is what some subject "is".
    var isPredicate = false
    while start.index - place.index < Self.reachOfCue {
      if place.isAfter(.space) || place.isAfter(Self.leadInMarks) {
        isPredicate = isPredicate || place.isAfter(":")
        place = place.retreated
        continue
      }
      let phrase = language.cues.phrases(endingAt: place)
      // The full stop of "No." or "exp." ends no sentence.
      let endsEarlierSentence = place.isAt(".") && !phrase.cues.containsAny(of: [.filler, .expiry])
      if endsEarlierSentence { return all }
      all.formUnion(isCounted(before: place) ? phrase.cues.subtracting(.codes) : phrase.cues)
      let isOnlyFiller = phrase.cues[.filler] && !phrase.cues.containsAny(of: .codes)
      guard isOnlyFiller else { break }
      (place, isPredicate) = (place.moved(by: -phrase.length), true)
    }
    if isPredicate, !all[.quantity], hasCodeForSubject(before: place) { all[.code] = true }
    return all
  }

  /// Whether what follows a number shows it to be an amount: "30 seconds", "12 %", "2个".
  func isFollowedByNoun(_ end: Scanner) -> Bool {
    let isPlural = looksPlural(after: end) && !cues(after: end).containsAny(of: [.filler, .codeAfter])
    return isPlural || isFollowedByUnit(end)
  }

  /// `isFollowedByNoun` for digits straight after a cue. A word such as "works" only looks like a plural, so it counts
  /// only after a number that could well be an amount: a short one, or a round one.
  func countsSomething(_ digits: String, endingAt end: Scanner, after cues: CueSet) -> Bool {
    let fewestDigits = cues[.secret] ? Self.fewestDigitsOfSecret : Self.fewestDigitsOfReference
    let couldWellBeAmount = digits.count < fewestDigits || digits.isRound
    let couldBeNoun = looksPlural(after: end) || end.nextVisible.kind == .ideograph
    let namesWhatIsCounted = couldBeNoun && self.cues(after: end)[.quantity]
    return namesWhatIsCounted || (couldWellBeAmount ? isFollowedByNoun(end) : isFollowedByUnit(end))
  }

  /// "2025 г." is a year, and neither grams nor so many years.
  func isMarkedAsYear(_ number: Number, endingAt end: Scanner) -> Bool {
    number.isPlain && number.whole.utf8.count == WrittenDate.yearDigits && cues(after: end)[.afterYear]
  }

  /// The "#" of "gate code #4471" or "#880*", which is pressed and means no "number".
  func isKeyOfCode(_ sign: Scanner) -> Bool {
    (sign.isAt("#", .digits, "*#") && sign.following.length > 1) || cues(leadingTo: sign)[.secret]
  }

  /// The "in" of "2 in stock".
  func isOrdinaryWord(unitAt start: Scanner) -> Bool {
    start.isAfter(.space) && start.advanced.nextVisible.isAlphanumeric && cues(after: start)[.ambiguousUnit]
  }

  /// The "a" of "400 a. C.", which is no year.
  func startsEra(_ place: Scanner) -> Bool {
    place.isAt(.word, ".") && place.isAtEntry(of: vocabulary.eras, foldingCase: true)
  }

  func looksPlural(after end: Scanner) -> Bool {
    end.nextVisible.kind == .word && end.nextVisible.length >= Self.shortestPlural && cues(after: end)[.plural]
  }

  func isFollowedByUnit(_ end: Scanner) -> Bool {
    let next = end.nextVisible
    if next.isSymbol(in: "%°") { return true }
    guard next.kind != .end else { return false }
    let cues = cues(after: end)
    if cues[.counted] { return true }
    if isOrdinaryWord(unitAt: end.pastSpace) || cues.containsAny(of: [.filler, .codeAfter]) { return false }
    return vocabulary.units[next.text] != nil || vocabulary.currencies[next.text] != nil
      || vocabulary.magnitudes[next.key] != nil
  }

  /// "Lines of code", "number of orders".
  private func isCounted(before end: Scanner) -> Bool {
    end.placesBehind.prefix(Self.reachOfCounting).contains { language.cues.phrases(endingAt: $0).cues[.quantity] }
  }

  /// "Your code for Acme Bank is 1234".
  private func hasCodeForSubject(before predicate: Scanner) -> Bool {
    for place in predicate.placesBehind.prefix(Self.reachOfSubject) {
      let isStartOfClause = place.isAfter(.end) || place.isAfter(.digits) || place.isAfter(".!?,。")
      let phrase = language.cues.phrases(endingAt: place)
      if isStartOfClause || phrase.cues[.quantity] { return false }
      if phrase.cues[.code] { return cues(after: place)[.filler] && !isCounted(before: place) }
    }
    return false
  }
}

extension Scanner {
  /// Takes the next phrase, and any space before it, if it is a cue of this kind.
  @discardableResult
  mutating func skip(cue: Cue, in context: Context) -> Bool {
    let phrase = context.language.cues.phrases(startingAt: pastSpace)
    if phrase.cues[cue] { self = pastSpace.moved(by: phrase.length) }
    return phrase.cues[cue]
  }
}
