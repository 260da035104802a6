/// Groups of digits that may be a telephone number, and what their shape says of that.
struct WrittenTelephoneNumber {
  struct Group {
    /// What stands before the group.
    let separator: String?
    let digits: String
    let isBracketed: Bool
  }

  private enum FewestDigits {
    static let local = 7
    static let inSeveralGroups = 8
    /// "+1 250 000 000" is too much for a gain.
    static let inThousands = 10
    static let unbrokenInternational = 11
  }

  private static let northAmericanGroups = [3, 3, 4]
  private static let northAmericanLocalGroups = [3, 4]
  private static let fewestHyphenatedGroups = 3
  private static let mobileLength = 11
  private static let endOfRoundAmount = "00000"

  let groups: [Group]
  let isInternational: Bool

  var digitCount: Int { groups.reduce(0) { $0 + $1.digits.utf8.count } }

  /// "3.14", or "(250)".
  var isDecimalOrAside: Bool {
    if groups.count == 1 { return groups[0].isBracketed }
    let bracketedCount = groups.count(where: \.isBracketed)
    let isDecimal = separators == ["."] && bracketedCount == 0
    let isAside = separators.isEmpty && bracketedCount == 1
    return isDecimal || isAside
  }

  var couldBeRange: Bool { separators == ["-"] && !groups.contains(where: \.digits.startsWithZero) }

  /// Whether the groups can only be a telephone number. `mobilePrefixes` begin mobile numbers that have no breaks.
  func hasDistinctiveShape(mobilePrefixes: [String]) -> Bool {
    let (digits, sizes) = (groups.map(\.digits), groups.map(\.digits.utf8.count))
    if isInternational { return digitCount >= fewestInternationalDigits }

    let hasAreaCode = groups.contains(where: \.isBracketed)
    if sizes.suffix(Self.northAmericanGroups.count) == Self.northAmericanGroups { return true }
    if hasAreaCode, digitCount >= FewestDigits.local { return true }
    let hasTrunkPrefix = digits[0].startsWithZero
    if hasTrunkPrefix { return digitCount >= FewestDigits.local && !separators.contains(".") }

    let isHyphenated = !hasAreaCode && separators.allSatisfy { $0 == "-" }
    if sizes == Self.northAmericanLocalGroups {
      // "555-0142", but not the range "500-1500".
      let isRoundRange = couldBeRange && digits.allSatisfy { $0.hasSuffix("0") }
      return isHyphenated && !isRoundRange
    }
    if groups.count >= Self.fewestHyphenatedGroups { return isHyphenated && digitCount >= FewestDigits.inSeveralGroups }
    let isMobile = sizes == [Self.mobileLength] && mobilePrefixes.contains(where: digits[0].hasPrefix)
    return isMobile && !digits[0].hasSuffix(Self.endOfRoundAmount)
  }

  private var separators: [String] { groups.compactMap(\.separator) }

  private var fewestInternationalDigits: Int {
    if groups.count == 1 { return FewestDigits.unbrokenInternational }
    let couldBeAmount = Number.couldBeGrouped(groups.map(\.digits)) && !separators.contains("-")
    return couldBeAmount ? FewestDigits.inThousands : FewestDigits.inSeveralGroups
  }
}
