/// A postcode that its shape or its place gives away: the British "SW1A 1AA", the American ", CA 94103", or the
/// "53111" in an address.
struct PostcodeRecognizer: Recognizer {
  var name: String { "postcode" }
  var openings: [Opening] { [.digits, .otherWord] }

  private static let zipLength = 5
  private static let zipSuffixLength = 4
  private static let dutchDigits = 4
  /// The sizes of the groups in the world's postcodes that are all digits.
  private static let shapes = [[4], [5], [6], [2, 3], [3, 4], [4, 3], [5, 3], [5, 4]]
  private static let areaLengths = 1...2
  private static let districtLengths = 1...2
  private static let unitLength = 2
  /// A British postcode never starts with the first of these, or ends with the second.
  private static let lettersNotFirst = "QVX"
  private static let lettersNotInUnit = "CIKMOV"

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard !scanner.isAfter(.alphanumeric) else { return nil }
    let groups =
      scanner.isAt(.digits)
      ? scanner.attempt { zip(at: &$0, in: context) } ?? scanner.attempt { dutch(at: &$0, in: context) }
        ?? inAddress(at: &scanner, in: context)
      : british(at: &scanner, in: context)
    return groups.map { .code(.plain(groups: $0)) }
  }

  private func zip(at scanner: inout Scanner, in context: Context) -> [String]? {
    let afterState = scanner.retreated
    guard afterState.isAfter(",", .anything, .word), afterState.preceding.casing == .upper,
      context.cues(before: scanner)[.state], let zip = scanner.digits(count: Self.zipLength)
    else { return nil }
    let route = scanner.attempt { $0.skip("-") ? $0.digits(count: Self.zipSuffixLength) : nil }
    return context.isFollowedByNoun(scanner) ? nil : [zip, route].compactMap(\.self)
  }

  private func inAddress(at scanner: inout Scanner, in context: Context) -> [String]? {
    let start = scanner
    let groups = scanner.digitGroups(separatedBy: "-")
    let sizes = groups.map(\.utf8.count)
    guard Self.shapes.contains(sizes), scanner.isAtBoundary, !scanner.isAt(".,:/", .digits) else { return nil }
    if context.vocabulary.saysNamesAsNumbers, groups.count == 1, !groups[0].startsWithZero { return nil }
    let followsComma = start.lastVisible.symbol == ","
    let leadsName = scanner.isAt(.space, .word) && scanner.following.casing != .lower
    // Four digits are as often a year, or the number of a house.
    guard sizes == [WrittenDate.yearDigits] ? followsComma && leadsName : followsComma || leadsName || scanner.isAtEnd
    else { return nil }
    let isAmount = context.isFollowedByUnit(scanner) || context.cues(leadingTo: start)[.quantity]
    let followsDate = context.value(endingAt: start.beforeSpace.retreated)?.kind == .date
    return context.isAboutAddress && !isAmount && !followsDate ? groups : nil
  }

  /// "1017 GB Amsterdam".
  private func dutch(at scanner: inout Scanner, in context: Context) -> [String]? {
    guard scanner.isAt(.digits, .space, .word), let digits = scanner.digits(count: Self.dutchDigits),
      scanner.skip(.space), let letters = capitals(at: &scanner, count: Self.unitLength...Self.unitLength),
      scanner.isAtEnd || scanner.nextVisible.casing == .capitalized, context.isAboutAddress
    else { return nil }
    return [digits, letters]
  }

  private func british(at scanner: inout Scanner, in context: Context) -> [String]? {
    guard scanner.isAt(.word, .digits), let area = capitals(at: &scanner, count: Self.areaLengths),
      let district = scanner.digits(count: Self.districtLengths)
    else { return nil }
    let subdistrict = capitals(at: &scanner, count: 1...1) ?? ""
    guard scanner.skip(.space), let sector = scanner.digits(count: 1),
      let unit = capitals(at: &scanner, count: Self.unitLength...Self.unitLength), scanner.isAtBoundary
    else { return nil }
    // "M2 8GB" is a computer, and "U12 1ST PLACE" a prize.
    let isOrdinal = context.vocabulary.ordinalSuffixes[unit.lowercased()] != nil && scanner.nextVisible.kind == .word
    let isMeasure = context.vocabulary.units[unit] != nil
    let hasWrongLetter =
      area.prefix(1).contains(where: Self.lettersNotFirst.contains)
      || unit.contains(where: Self.lettersNotInUnit.contains)
    return isOrdinal || isMeasure || hasWrongLetter ? nil : [area + district + subdistrict, sector + unit]
  }

  private func capitals(at scanner: inout Scanner, count: ClosedRange<Int>) -> String? {
    let token = scanner.token
    let fits = token.kind == .word && token.casing == .upper && token.isASCII && count.contains(token.length)
    return fits ? scanner.take().text : nil
  }
}

extension Context {
  fileprivate var isAboutAddress: Bool { label.cues[.street] || isTopicOfMessage(.street) }
}
