/// What could be the code of a message that speaks of one.
extension Scanner {
  private static let lengthsOfCode = 4...8
  private static let usualLength = 6
  private static let lengthsOfHalf = 3...4
  private static let longestPrefix = 3
  /// A parcel's rack, shelf and place, as in "6-3-1207".
  private static let lengthsOnShelf = [1...3, 1...2, 3...5]
  /// In tokens.
  private static let reachOfSentence = 48
  /// Each says that the number after it is something else than the message's code.
  private static let explainingCues: CueSet = [
    .reference, .telephone, .quantity, .account, .version, .listing, .counter,
  ]

  /// A quick test, which spares a text with only small numbers the search for cues.
  var couldStartOfferedCode: Bool {
    let isLongEnough = isAt(.digits) && token.length >= Self.lengthsOfHalf.lowerBound
    return isLongEnough || isAt(.alphanumeric, "-", .digits)
  }

  /// The groups of a run of digits that is offered as a code, and that no word or sign beside it explains.
  mutating func offeredCode(allowingShelf: Bool, in context: Context) -> [String]? {
    let start = self
    guard isAt(.alphanumeric), !isAfter(.alphanumeric), !isAfter(.digits, "-.,:/") else { return nil }
    let prefix = attempt { $0.prefixOfCode() }
    let shelf = allowingShelf ? attempt { $0.placeOnShelf() } : nil
    guard let groups = shelf ?? attempt({ $0.halves() }) ?? digits(count: Self.lengthsOfCode).map({ [$0] }) else {
      return nil
    }
    let isPartOfOtherNumber = !isAtBoundary || isAt("-.,:/", .digits)
    let isAmount = (shelf == nil && groups.joined().isRound) || context.isFollowedByNoun(self)
    guard !isPartOfOtherNumber, !isAmount, !start.isExplained(in: context) else { return nil }

    let hasDistinctiveShape = shelf != nil || prefix != nil || groups.map(\.count) == [Self.usualLength]
    guard hasDistinctiveShape || start.isOffered(endingAt: self, in: context) else { return nil }
    return (prefix.map { [$0] } ?? []) + groups
  }

  /// "Code SPRING20" has told which the code is.
  func isAtNamedCodeWithLetters(in context: Context) -> Bool {
    let hasLettersAndDigits = (isAt(.word, .digits) && token.casing == .upper) || isAt(.digits, .word)
    return hasLettersAndDigits && !isAfter(.alphanumeric) && context.cues(before: self)[.secret]
  }

  /// The "G-" of "G-204817".
  private mutating func prefixOfCode() -> String? {
    guard isAt(.word, "-", .digits), token.text == token.text.uppercased(), token.length <= Self.longestPrefix else {
      return nil
    }
    defer { advance() }
    return take().text
  }

  /// "902 114".
  private mutating func halves() -> [String]? {
    guard let first = digits(count: Self.lengthsOfHalf), skip(spaceOr: "-"), let second = digits(count: first.count)
    else { return nil }
    return isAt(.space, .digits) ? nil : [first, second]
  }

  private mutating func placeOnShelf() -> [String]? {
    let groups = digitGroups(separatedBy: "-")
    guard groups.count == Self.lengthsOnShelf.count else { return nil }
    let fits = zip(Self.lengthsOnShelf, groups).allSatisfy { lengths, group in lengths.contains(group.count) }
    return fits ? groups : nil
  }

  /// "Enter 4471", "4471 is your login code", or "Your code for the gate is 4471."
  private func isOffered(endingAt end: Scanner, in context: Context) -> Bool {
    let before = context.cues(before: self)
    if before[.entry] { return true }
    let isSubject = context.cues(after: end)[.copula] || end.nextVisible.isDash
    if isSubject, Self.namesSecret(inSentenceOf: end.placesAhead, in: context) { return true }
    let endsClause = end.isAtEnd || end.isAt(".,!;。")
    let isPredicate = (before[.copula] || lastVisible.symbol == ":") && endsClause
    return isPredicate && Self.namesSecret(inSentenceOf: placesBehind.dropFirst(), in: context)
  }

  /// The places lead away from a number, in either direction.
  private static func namesSecret(inSentenceOf places: some Sequence<Scanner>, in context: Context) -> Bool {
    let isBetweenSentences = { (place: Scanner) in place.isAt(".!?", .space) || place.isAt("。") }
    return places.prefix(reachOfSentence).prefix { !isBetweenSentences($0) }
      .contains { context.language.cues.phrases(startingAt: $0).cues[.secret] }
  }

  private func isExplained(in context: Context) -> Bool {
    // A currency can be abbreviated: "Rs. 4500".
    let followsDot = isAfter(".", .space) || isAfter(".")
    let word = followsDot ? beforeSpace.retreated.preceding : lastVisible
    let followsCurrency = context.vocabulary.currencies[word.text] != nil
    let followsSignOrMask = isAfter("+#*•…") || isAfter(".", ".") || lastVisible.isSymbol(in: "•*")
    let followsDigits = isAfter(.digits, .space) || isAfter(.digits, ")", .space)
    // A card's tail is a code too, but not the one that the message is about.
    let before = context.cues(before: self)
    guard !before[.secret], !before[.pickup] else { return false }
    let isNamedOtherwise = before.containsAny(of: [.code, .date, .expiry])
    return followsCurrency || followsSignOrMask || followsDigits || isNamedOtherwise
      || context.cues(leadingTo: self).containsAny(of: Self.explainingCues)
  }
}
