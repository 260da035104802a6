/// When a plural category applies, in CLDR's notation: "v = 0 and i % 10 = 2..4 or n = 1".
package struct PluralRule: Sendable {
  /// The rule holds if all the relations of any one alternative do.
  private var alternatives: [[Relation]] = []

  package init?(_ text: String) {
    // CLDR lists examples after an "@".
    let words = text.prefix { $0 != "@" }.split(separator: " ")
    for alternative in words.split(separator: "or") {
      let written = alternative.split(separator: "and")
      let relations = written.compactMap { Relation($0.joined()) }
      guard relations.count == written.count else { return nil }
      alternatives.append(relations)
    }
    if alternatives.isEmpty { return nil }
  }

  func holds(for number: Number) -> Bool { alternatives.contains { $0.allSatisfy { $0.holds(for: number) } } }
}

/// "i % 10 != 2..4,7".
private struct Relation {
  private let operand: Operand
  private let modulus: Int?
  private let isNegated: Bool
  private let ranges: [ClosedRange<Int>]

  /// The text has no spaces.
  init?(_ text: String) {
    let sides = text.split(separator: "=")
    guard sides.count == 2, let operand = sides[0].first.flatMap(Operand.init) else { return nil }
    self.operand = operand
    isNegated = sides[0].hasSuffix("!")
    let division = sides[0].dropFirst().dropLast(isNegated ? 1 : 0)
    modulus = division.hasPrefix("%") ? Int(division.dropFirst()) : nil
    let hasSoundModulus = division.isEmpty || modulus.map { $0 > 0 } == true
    let written = sides[1].split(separator: ",")
    ranges = written.compactMap(Self.range)
    guard hasSoundModulus, ranges.count == written.count else { return nil }
  }

  func holds(for number: Number) -> Bool {
    guard let value = operand.value(of: number) else { return isNegated }
    let compared = modulus.map { value % $0 } ?? value
    return ranges.contains { $0.contains(compared) } != isNegated
  }

  private static func range(_ text: Substring) -> ClosedRange<Int>? {
    let ends = text.split(separator: "..")
    guard let lower = ends.first.flatMap({ Int($0) }), let upper = ends.last.flatMap({ Int($0) }) else { return nil }
    return lower <= upper ? lower...upper : nil
  }
}

private enum Operand: Character {
  case value = "n"
  case whole = "i"
  case fraction = "f"
  case trimmedFraction = "t"
  case fractionLength = "v"
  case exponent = "e"

  /// No rule looks at more of a number than its last digits, and whether there are others.
  private static let digitsThatMatter = 9

  /// `nil` for a value that is not whole, and so is in no range.
  func value(of number: Number) -> Int? {
    let fraction = number.fraction ?? ""
    return switch self {
    case .value: fraction.isAllZeros ? Self.shortened(number.whole) : nil
    case .whole: Self.shortened(number.whole)
    case .fraction: Self.shortened(fraction)
    case .trimmedFraction: Self.shortened(String(fraction.reversed().drop { $0 == "0" }.reversed()))
    case .fractionLength: fraction.utf8.count
    case .exponent: 0
    }
  }

  private static func shortened(_ digits: String) -> Int {
    Int(digits.utf8.count > digitsThatMatter ? "1" + digits.suffix(digitsThatMatter) : digits) ?? 0
  }
}
