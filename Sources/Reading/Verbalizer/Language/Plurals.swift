import Support

/// The forms that a noun can take after a number, as CLDR names them. English has `one` and `other`.
package enum PluralCategory: String, Keyword {
  case zero, one, two, few, many, other
}

/// When a category applies, in CLDR's notation: "v = 0 and i % 10 = 2..4 or n = 1".
package struct PluralRule: Sendable {
  fileprivate enum Operand: String {
    case value = "n"
    case whole = "i"
    case fraction = "f"
    case fractionLength = "v"
    case exponent = "e"
  }

  fileprivate struct Relation {
    let operand: Operand
    let modulus: Int?
    let isNegated: Bool
    let ranges: [ClosedRange<Int>]
  }

  /// No rule looks at more of a number than its last digits, and whether there are others.
  private static let digitsThatMatter = 9

  /// It holds if all the relations of any one of these do.
  private let alternatives: [[Relation]]

  package init?(_ text: String) {
    let alternatives = text.split(separator: " ").split(separator: "or").map {
      $0.split(separator: "and").map(Relation.init)
    }
    guard !alternatives.isEmpty, !alternatives.joined().contains(where: { $0 == nil }) else { return nil }
    self.alternatives = alternatives.map { $0.compactMap(\.self) }
  }

  func holds(for number: Number) -> Bool {
    alternatives.contains {
      $0.allSatisfy { relation in relation.holds(for: Self.value(relation.operand, of: number)) }
    }
  }

  /// `nil` for a value that is not whole, and so is in no range.
  private static func value(_ operand: Operand, of number: Number) -> Int? {
    let fraction = number.fraction ?? ""
    return switch operand {
    case .value: fraction.isAllZeros ? shortened(number.whole) : nil
    case .whole: shortened(number.whole)
    case .fraction: shortened(fraction)
    case .fractionLength: fraction.utf8.count
    case .exponent: 0
    }
  }

  private static func shortened(_ digits: String) -> Int {
    Int(digits.utf8.count > digitsThatMatter ? "1" + digits.suffix(digitsThatMatter) : digits) ?? 0
  }
}

extension PluralRule.Relation {
  fileprivate init?(_ words: ArraySlice<Substring>) {
    var rest = words
    guard let operand = rest.popFirst().flatMap({ PluralRule.Operand(rawValue: String($0)) }),
      let written = rest.popLast(), let comparison = rest.popLast(), ["=", "!="].contains(comparison)
    else { return nil }
    let modulus = rest.count == 2 && rest.first == "%" ? rest.last.flatMap { Int($0) } : nil
    let ranges = written.split(separator: ",").map(Self.range)
    guard rest.isEmpty || modulus ?? 0 > 0, !ranges.contains(nil) else { return nil }
    self.init(operand: operand, modulus: modulus, isNegated: comparison == "!=", ranges: ranges.compactMap(\.self))
  }

  private static func range(_ text: Substring) -> ClosedRange<Int>? {
    let ends = text.split(separator: ".")
    guard let lower = ends.first.flatMap({ Int($0) }), let upper = ends.last.flatMap({ Int($0) }) else { return nil }
    return lower <= upper ? lower...upper : nil
  }

  fileprivate func holds(for value: Int?) -> Bool {
    guard let value else { return isNegated }
    let compared = modulus.map { value % $0 } ?? value
    return ranges.contains { $0.contains(compared) } != isNegated
  }
}

/// A language's rules. With none, only 1 takes the singular.
package struct Plurals: Sendable {
  private let rules: [(category: PluralCategory, rule: PluralRule)]

  package init(_ rules: [(category: PluralCategory, rule: PluralRule)] = []) { self.rules = rules }

  func category(of number: Number) -> PluralCategory {
    guard !rules.isEmpty else { return number.isOne ? .one : .other }
    return rules.first { $0.rule.holds(for: number) }?.category ?? .other
  }
}
