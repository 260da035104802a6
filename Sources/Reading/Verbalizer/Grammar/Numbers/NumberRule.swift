/// How the numbers from one value up are spelt, after CLDR's rule-based number formats.
///
/// A number is divided by the greatest power of ten in the rule's base. In the wording, `{head SET}` is the quotient and
/// `{rest SET}` the remainder, each spelt by that set of rules, and `{whole SET}` is the number itself. What is in square
/// brackets is left out if there is no remainder. `{one thousand|other thousands}` agrees with the quotient.
package struct NumberRule: Sendable {
  enum Part: String {
    case head, rest, whole
  }

  enum Gap {
    case number(Part, set: String)
    case word([PluralCategory: String])
  }

  private static let usualRadix = 10

  package let base: Int
  let divisor: Int
  /// `nil` where the numbers have no names.
  private let wording: String?

  /// The key is the base, and after a slash any other number than ten to take powers of.
  package init?(key: String, wording: String?) {
    let (first, rest) = key[...].cut(at: "/")
    guard let base = Int(first), let radix = rest.isEmpty ? Self.usualRadix : Int(rest), radix > 1 else { return nil }
    var divisor = 1
    while divisor <= base / radix { divisor *= radix }
    self.base = base
    self.divisor = divisor
    self.wording = wording
  }

  /// The first gap that is malformed, or that names no such set.
  package func faultyGap(among sets: some Collection<String>) -> String? {
    Template(wording ?? "").gaps.sorted().first { written in
      switch Gap(written) {
      case nil: true
      case .number(_, let set): !sets.contains(set)
      case .word: false
      }
    }
  }

  /// A rule for 21 says its remainder, so 30 must be left to the rule for 20. ICU calls this rolling back.
  func rollsBack(_ number: Int) -> Bool {
    number.isMultiple(of: divisor) && !base.isMultiple(of: divisor) && wording?.contains("{\(Part.rest)") == true
  }

  func template(for number: Int) -> Template? {
    guard let wording else { return nil }
    let hasRemainder = !number.isMultiple(of: divisor)
    var (kept, isInBrackets) = (String.UnicodeScalarView(), false)
    for scalar in wording.unicodeScalars {
      switch scalar {
      case "[", "]": isInBrackets = scalar == "["
      default: if hasRemainder || !isInBrackets { kept.append(scalar) }
      }
    }
    return Template(String(kept))
  }
}

extension NumberRule.Gap {
  init?(_ written: String) {
    let (name, set) = written[...].cut(at: " ")
    if let part = NumberRule.Part(rawValue: name) {
      self = .number(part, set: set)
      return
    }
    var words: [PluralCategory: String] = [:]
    for (name, word) in written.split(separator: "|").map({ $0.cut(at: " ") }) {
      guard let category = PluralCategory(name: name) else { return nil }
      words[category] = word
    }
    self = .word(words)
  }
}

extension Substring {
  fileprivate func cut(at separator: Character) -> (before: String, after: String) {
    let before = prefix { $0 != separator }
    return (String(before), String(self[before.endIndex...].dropFirst()))
  }
}
