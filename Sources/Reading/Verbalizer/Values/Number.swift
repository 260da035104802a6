/// A number as it was written. Its digits stay text, so none can be lost to rounding or overflow.
struct Number {
  enum Sign {
    case minus, plus, plusOrMinus
  }

  /// The digits in a group, as in "1,000".
  static let groupSize = 3
  /// A hundred of a currency's minor unit make the major one.
  static let minorDigits = 2

  var sign: Sign?
  /// Empty in ".5".
  var whole: String
  var fraction: String?
  var isGrouped = false

  var isWhole: Bool { fraction == nil }
  var isPlain: Bool { sign == nil && isWhole && !isGrouped }
  var isOne: Bool { whole == "1" && isWhole }
  var isRoundTens: Bool { isWhole && whole.hasSuffix("0") }
  var hasLeadingZero: Bool { whole.utf8.count > 1 && whole.startsWithZero }
  /// With groups, or with as many decimals as cents take.
  var isWrittenAsMoney: Bool { isGrouped || fraction?.utf8.count == Self.minorDigits }

  var unsigned: Number { Number(whole: whole, fraction: fraction, isGrouped: isGrouped) }

  /// Near enough to compare.
  var absoluteValue: Double { Double("0\(whole).\(fraction ?? "0")") ?? 0 }

  var value: Double { sign == .minus ? -absoluteValue : absoluteValue }

  /// Whether these could be the groups of one amount, as in "1.593.072".
  static func couldBeGrouped(_ groups: [String]) -> Bool {
    groups.prefix(1).allSatisfy { $0.utf8.count <= groupSize } && groups.dropFirst().allSatisfy(\.isFullGroup)
  }
}

/// For a string of digits.
extension String {
  var startsWithZero: Bool { utf8.first == UInt8(ascii: "0") }
  var isAllZeros: Bool { allBytes { $0 == UInt8(ascii: "0") } }
  var isFullGroup: Bool { utf8.count == Number.groupSize }
  /// Whole hundreds, as many amounts and one code in a hundred are.
  var isRound: Bool { hasSuffix("00") }
  var isLikelyYear: Bool { utf8.count == WrittenDate.yearDigits && ("1900"..."2099").contains(self) }
}
