import Support

/// The forms that a noun can take after a number, as CLDR names them. English has `one` and `other`.
package enum PluralCategory: String, Keyword {
  case zero, one, two, few, many, other
}

/// When each category applies. With no rules, only 1 takes the singular.
package struct Plurals: Sendable {
  package var rules: [PluralCategory: PluralRule] = [:]

  package init() {}

  func category(of number: Number) -> PluralCategory {
    guard !rules.isEmpty else { return number.isOne ? .one : .other }
    return PluralCategory.allCases.first { rules[$0]?.holds(for: number) == true } ?? .other
  }
}
