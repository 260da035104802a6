import Support

/// The forms that a noun can take after a number, as CLDR names them. English has `one` and `other`.
package enum PluralCategory: Int, NumberedKeyword {
  case zero, one, two, few, many, other

  package static let names: [String] = caseNames
}

/// When each category applies. With no rules, only 1 takes the singular.
package struct Plurals: Sendable {
  /// In the order of their categories.
  private var rules: [(category: PluralCategory, rule: PluralRule)] = []

  package init() {}

  /// A new rule replaces any earlier one for its category.
  package mutating func add(_ new: [PluralCategory: PluralRule]) {
    rules = rules.filter { new[$0.category] == nil } + new.map { ($0, $1) }
    rules.sort { $0.category.rawValue < $1.category.rawValue }
  }

  func category(of number: Number) -> PluralCategory {
    guard !rules.isEmpty else { return number.isOne ? .one : .other }
    return rules.first { $0.rule.holds(for: number) }?.category ?? .other
  }
}
