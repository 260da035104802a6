/// Numbers in each form that a language's file has rules for.
struct RuleBasedNumbers: NumberSpeller {
  /// Stops rules that refer to each other in a cycle. Correct rules need fewer steps.
  private static let mostSteps = 200

  let forms: [NumberForm: String]
  /// By their sets' names, each in ascending order.
  let sets: [String: [NumberRule]]
  let plurals: Plurals

  func cardinal(digits: String) -> String? { words(for: digits, as: .plain) }

  func ordinal(digits: String) -> String? { words(for: digits, as: .ordinal) }

  func words(for digits: String, as form: NumberForm) -> String? {
    guard let set = forms[form], let number = Int(digits) else { return nil }
    var steps = 0
    return words(for: number, by: set, steps: &steps)
  }

  private func words(for number: Int, by set: String, steps: inout Int) -> String? {
    steps += 1
    guard steps <= Self.mostSteps, let rule = rule(for: number, in: set), let template = rule.template(for: number)
    else { return nil }
    var words = ""
    for piece in template.pieces {
      switch piece {
      case .words(let text): words += text
      case .gap(let gap):
        guard let filling = filling(for: gap, of: number, dividedBy: rule.divisor, steps: &steps) else { return nil }
        words += filling
      }
    }
    return words
  }

  private func rule(for number: Int, in set: String) -> NumberRule? {
    guard let rules = sets[set], let index = rules.lastIndex(where: { $0.base <= number }) else { return nil }
    return rules[index].rollsBack(number) && index > 0 ? rules[index - 1] : rules[index]
  }

  private func filling(for gap: String, of number: Int, dividedBy divisor: Int, steps: inout Int) -> String? {
    switch NumberRule.Gap(gap) {
    case nil: nil
    case .number(.head, let set): words(for: number / divisor, by: set, steps: &steps)
    case .number(.rest, let set): words(for: number % divisor, by: set, steps: &steps)
    case .number(.whole, let set): words(for: number, by: set, steps: &steps)
    case .word(let forms): forms[plurals.category(of: Number(whole: String(number / divisor)))] ?? forms[.other]
    }
  }
}
