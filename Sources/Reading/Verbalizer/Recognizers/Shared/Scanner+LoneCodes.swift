/// What could be the code of a message that speaks of one.
extension Scanner {
  private static let lengthsOfCode = 4...8
  private static let lengthsOfHalf = 3...4
  private static let longestPrefix = 3
  /// A parcel's rack, shelf and place, as in "6-3-1207".
  private static let lengthsOnShelf = [1...3, 1...2, 3...5]
  private static let likelyYears = "1900"..."2099"
  /// Each says that the number after it is something else than the message's code.
  private static let explainingCues: CueSet = [
    .reference, .telephone, .quantity, .account, .version, .listing, .counter,
  ]

  /// The groups of a run of digits that has a code's shape, and that no word or sign beside it explains.
  mutating func unexplainedCode(allowingShelf: Bool, in context: Context) -> [String]? {
    let start = self
    guard isAt(.alphanumeric), !isAfter(.alphanumeric), !isAfter(.digits, "-.,:/") else { return nil }
    let prefix = attempt { $0.prefixOfCode() }
    let shelf = allowingShelf ? attempt { $0.placeOnShelf() } : nil
    guard let groups = shelf ?? attempt({ $0.halves() }) ?? digits(count: Self.lengthsOfCode).map({ [$0] }) else {
      return nil
    }
    let isPartOfOtherNumber = !isAtBoundary || isAt("-.,:/", .digits)
    let isShortAndBare = prefix == nil && groups.map(\.count) == [Self.lengthsOfCode.lowerBound]
    let couldBeYear = Self.likelyYears.contains(groups[0]) || start.followsWordOfTime(in: context)
    let isOrdinary = isShortAndBare && (couldBeYear || start.countsSubject(endingAt: self, in: context))
    guard !isPartOfOtherNumber, !isOrdinary, !start.isExplained(in: context),
      !context.countsSomething(groups, endingAt: self)
    else { return nil }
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
    let groups: [String] = repeatedly { scanner, groups in groups.isEmpty || scanner.skip("-") ? scanner.digits() : nil
    }
    let fits =
      groups.count == Self.lengthsOnShelf.count && zip(Self.lengthsOnShelf, groups).allSatisfy { $0 ~= $1.count }
    return fits ? groups : nil
  }

  private func followsWordOfTime(in context: Context) -> Bool {
    context.cues(before: self)[.year] || context.cues(leadingTo: self)[.date]
  }

  /// "1432 people signed up", but not "1432 is your code".
  private func countsSubject(endingAt end: Scanner, in context: Context) -> Bool {
    let startsSentence = isAtStart || isAfter(".!?", .space)
    return startsSentence && end.isAt(.space, .word) && !context.cues(after: end)[.filler]
  }

  private func isExplained(in context: Context) -> Bool {
    let word = isAfter(".", .space) || isAfter(".") ? beforeSpace.retreated.preceding : lastVisible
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
