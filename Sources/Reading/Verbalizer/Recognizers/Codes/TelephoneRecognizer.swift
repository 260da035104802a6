/// A telephone number. Its shape shows it to be one, or else the words near it.
struct TelephoneRecognizer: Recognizer {
  var name: String { "telephone" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  private static let digitCounts = 3...17
  private static let groupLengths = 1...15
  private static let extensionLengths = 1...6

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard !scanner.isAfter(.alphanumeric), !scanner.isInsideClock else { return nil }
    let start = scanner
    let isInternational = scanner.skip("+")
    let number = WrittenTelephoneNumber(groups: scanner.repeatedly(nextGroup), isInternational: isInternational)
    guard Self.digitCounts.contains(number.digitCount), !number.isDecimalOrAside, canEnd(at: scanner, in: context)
    else { return nil }
    let isRangeOfListing = number.couldBeRange && context.cues(before: start)[.listing]
    let hasDistinctiveShape =
      number.hasDistinctiveShape(mobilePrefixes: context.vocabulary.mobilePrefixes) && !isRangeOfListing
      && !isDate(from: start, to: scanner, in: context)
    guard
      hasDistinctiveShape || context.cues(leadingTo: start)[.telephone] || context.cues(after: scanner)[.telephoneAfter]
    else { return nil }
    let branch = scanner.attempt { extensionDigits(at: &$0, in: context) }
    return .code(.telephone(groups: number.groups.map(\.digits), isInternational: isInternational, extension: branch))
  }

  /// A date that the language has no words for is still no telephone number.
  private func isDate(from start: Scanner, to end: Scanner, in context: Context) -> Bool {
    start.lookingAhead { NumericDateRecognizer().date(at: &$0, in: context) != nil && $0.index >= end.index }
  }

  private func nextGroup(at scanner: inout Scanner, after groups: [WrittenTelephoneNumber.Group])
    -> WrittenTelephoneNumber.Group?
  {
    // A slash can follow an area code: "030/1234567".
    let followsAreaCode =
      groups.count == 1 && groups[0].digits.startsWithZero && groups[0].digits.count >= Number.groupSize
    let isSeparated =
      !groups.isEmpty && ((followsAreaCode && scanner.skip(spaced: "/")) || scanner.skip(spaceOr: "-–."))
    let separator = isSeparated ? scanner.preceding.text : nil
    let isBracketed = scanner.skip("(")
    guard let digits = scanner.digits(count: Self.groupLengths), !isBracketed || scanner.skip(")") else { return nil }
    return WrittenTelephoneNumber.Group(separator: separator, digits: digits, isBracketed: isBracketed)
  }

  private func canEnd(at end: Scanner, in context: Context) -> Bool {
    let runsIntoWord = !end.isAtBoundary && end.token.key != "x"
    let isPartOfOtherNumber = end.isAt(",:/", .digits)
    guard !runsIntoWord, !isPartOfOtherNumber else { return false }
    return !context.isFollowedByNoun(end) || context.cues(after: end)[.extensionMark]
  }

  /// ", ext. 12".
  private func extensionDigits(at scanner: inout Scanner, in context: Context) -> String? {
    scanner.skip(",")
    guard context.canSay(.phoneExtension), scanner.skip(cue: .extensionMark, in: context) else { return nil }
    scanner.skip(".")
    scanner.skip(.space)
    return scanner.digits(count: Self.extensionLengths)
  }
}
