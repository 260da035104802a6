/// What can only be a code: a card number, a hash, a colour, a licence key, a long run of digits.
struct CodeShapeRecognizer: Recognizer {
  var name: String { "code-shape" }
  var openings: [Opening] { [.digits, .otherWord, .otherSymbol] }

  /// In bytes, for a first group that has a space after it.
  private static let shortestFirstGroup = 4
  /// Past this, digits without separators are no amount that anybody would write.
  private static let longestAmount = 15
  private static let groupsOfTelephone = [3, 3, 3]
  private static let colourLengths = [3, 6, 8]

  private enum Card {
    static let firstGroup = 4
    static let otherGroups = 3...6
    static let usualGroups = [4, 4, 4, 4]
    static let shortGroups = [4, 4, 4]
    static let americanExpressGroups = [4, 6, 5]
  }

  private enum IBAN {
    static let countryLength = 2
    static let group = 4
    static let fewestDigits = 12
  }

  private enum Shortest {
    static let hash = 7
    static let jumble = 6
    static let serial = 8
    static let digitsInSerial = 5
    static let licenceKey = (groups: 3, groupLength: 4)
  }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    // What a mask has left: "***.456.789-**".
    if scanner.isAfter("*•", ".-"), scanner.isAt(.digits, ".-") {
      return .code(.plain(groups: scanner.digitGroups(separatedBy: ".-")))
    }
    let isShort =
      scanner.token.text.utf8.count < Self.shortestFirstGroup && scanner.following.kind == .space
      && !scanner.isAt(.digits, .space, .digits)
    guard !scanner.isAfter(.alphanumeric), !isShort else { return nil }
    let start = scanner
    if scanner.skip("#") { return colour(at: &scanner) }
    if let groups = scanner.attempt(cardNumber) ?? scanner.attempt(iban)
      ?? scanner.attempt({ groupedReference(at: &$0, in: context) })
    {
      return .code(.plain(groups: groups))
    }

    let groups: [String] = scanner.repeatedly { scanner, groups in
      groups.isEmpty || scanner.skip("-") ? scanner.alphanumerics() : nil
    }
    guard let first = groups.first else { return nil }
    let isOneRunOfDigits = groups.count == 1 && first.allSatisfy(\.isNumber)
    let hasDecimals = scanner.token.symbol == context.language.decimalMark && scanner.following.kind == .digits
    let isCode =
      isOneRunOfDigits
      ? !hasDecimals && (first.count > Self.longestAmount || context.isReference(first, from: start, to: scanner))
      : isKeyOrHash(groups)
    return isCode ? .code(.plain(groups: groups)) : nil
  }

  /// With only digits, "#123" is a number.
  private func colour(at scanner: inout Scanner) -> Value? {
    guard let colour = scanner.alphanumerics(), Self.colourLengths.contains(colour.count),
      colour.allSatisfy(\.isHexDigit)
    else { return nil }
    return colour.allSatisfy(\.isNumber) ? nil : .code(.colour(colour))
  }

  private func cardNumber(at scanner: inout Scanner) -> [String]? {
    guard let first = scanner.digits(count: Card.firstGroup) else { return nil }
    let groups = scanner.repeatedly(startingWith: [first]) { scanner, _ in
      scanner.skip(spaceOr: "-") ? scanner.digits(count: Card.otherGroups) : nil
    }
    let sizes = groups.map(\.count)
    let hasShape = sizes.starts(with: Card.usualGroups) || sizes == Card.americanExpressGroups
    return hasShape && !groups.allSatisfy(\.isLikelyYear) ? groups : nil
  }

  /// "NL20 INGB 0001 2345 67".
  private func iban(at scanner: inout Scanner) -> [String]? {
    guard scanner.isAt(.word, .digits, .space), scanner.token.casing == .upper,
      scanner.token.length == IBAN.countryLength
    else { return nil }
    let groups: [String] = scanner.repeatedly { scanner, groups in
      guard groups.last.map({ $0.count == IBAN.group && scanner.skip(.space) }) ?? true,
        let group = scanner.alphanumerics()
      else { return nil }
      let fits =
        group.count == IBAN.group
        ? group == group.uppercased() : group.count < IBAN.group && group.allSatisfy(\.isNumber)
      return fits ? group : nil
    }
    return groups.joined().count(where: \.isNumber) >= IBAN.fewestDigits ? groups : nil
  }

  /// Groups that are no range, list or amount: "402-1187365", "7749 1234 5678", "801 300 800".
  private func groupedReference(at scanner: inout Scanner, in context: Context) -> [String]? {
    guard scanner.isAt(.digits, .anything, .digits), !scanner.isAfter(.digits, .anything) else { return nil }
    let (start, isHyphenated) = (scanner, scanner.isAt(.digits, "-"))
    let groups = scanner.digitGroups(separatedBy: isHyphenated ? "-" : .space)
    let sizes = groups.map(\.utf8.count)
    guard groups.count > 1, sizes.reduce(0, +) >= Shortest.serial, scanner.isAtBoundary, !scanner.isAt(".,:/", .digits),
      !groups.allSatisfy(\.isLikelyYear), !context.isFollowedByNoun(scanner),
      !context.cues(leadingTo: start).containsAny(of: [.quantity, .listing])
    else { return nil }
    guard !isHyphenated else {
      let couldBeRange =
        sizes.count == 2 && (0...1).contains(sizes[1] - sizes[0]) && (sizes[0], groups[0]) < (sizes[1], groups[1])
      return couldBeRange || groups.allSatisfy({ $0.hasSuffix("0") }) ? nil : groups
    }
    let couldBeAmount = start.isAtStart || scanner.isAt(.space, .word) || groups.contains("000")
    return sizes == Card.shortGroups || (sizes == Self.groupsOfTelephone && !couldBeAmount) ? groups : nil
  }

  private func isKeyOrHash(_ groups: [String]) -> Bool {
    let all = groups.joined()
    guard all.allSatisfy(\.isASCII), all.contains(where: \.isNumber), all.contains(where: \.isLetter) else {
      return false
    }
    let isRangeOfNames = groups.count == 2 && groups.allSatisfy { isNumberedName($0, like: groups[0]) }
    guard !isRangeOfNames else { return false }
    // A name such as "A320" goes from letters to digits only once.
    let isJumbled = groups.map(changesBetweenLettersAndDigits).reduce(0, +) > 1
    let isHexadecimal = all.trimmingPrefix("0x").allSatisfy(\.isHexDigit)
    let startsAsNumber = groups.count == 1 && all.prefix(while: \.isNumber).count >= Shortest.digitsInSerial
    if isJumbled || startsAsNumber, isHexadecimal, all.hasPrefix("0x") || all.count >= Shortest.hash { return true }

    let isJumble = isJumbled && all.count >= Shortest.jumble
    let isSerial = all.count >= Shortest.serial && all.count(where: \.isNumber) >= Shortest.digitsInSerial
    let isLicenceKey =
      groups.count >= Shortest.licenceKey.groups
      && groups.allSatisfy { $0.count == groups[0].count && $0.count >= Shortest.licenceKey.groupLength }
    return !all.contains(where: \.isLowercase) && (isJumble || isSerial || isLicenceKey)
  }

  /// Either end of "J10-J11".
  private func isNumberedName(_ group: String, like other: String) -> Bool {
    group.first == other.first && group.count <= Shortest.licenceKey.groupLength
      && group.dropFirst().allSatisfy(\.isNumber)
  }

  private func changesBetweenLettersAndDigits(in group: String) -> Int {
    zip(group, group.dropFirst()).count { $0.isNumber != $1.isNumber }
  }
}
