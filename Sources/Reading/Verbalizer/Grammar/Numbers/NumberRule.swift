/// How the numbers from one value up are spelt, after CLDR's rule-based number formats.
///
/// A number is divided by the greatest power of ten in the rule's base. In the wording, `{head SET}` is the quotient and
/// `{rest SET}` the remainder, each spelt by that set of rules, and `{whole SET}` is the number itself. What is in square
/// brackets is left out if there is no remainder. `{one thousand|other thousands}` agrees with the quotient.
package struct NumberRule: Sendable {
  private static let usualRadix = 10

  let base: Int
  let divisor: Int
  /// `nil` where the numbers have no names.
  private let wording: String?

  /// The key is the base, and after a slash any other number than ten to take powers of.
  package init?(key: String, wording: String?) {
    let numbers = key.split(separator: "/").map { Int($0) }
    guard let base = numbers.first ?? nil, let radix = numbers.count > 1 ? numbers[1] : Self.usualRadix, radix > 1
    else {
      return nil
    }
    var divisor = 1
    while divisor <= base / radix { divisor *= radix }
    (self.base, self.divisor, self.wording) = (base, divisor, wording)
  }

  /// A rule for 21 says its remainder, so 30 must be left to the rule for 20.
  func passesBack(_ number: Int) -> Bool {
    number.isMultiple(of: divisor) && !base.isMultiple(of: divisor) && wording?.contains("{rest") == true
  }

  func template(for number: Int) -> Template? {
    guard let wording else { return nil }
    let parts = wording.unicodeScalars.split(omittingEmptySubsequences: false) { $0 == "[" || $0 == "]" }
    let isRound = number.isMultiple(of: divisor)
    return Template(parts.enumerated().filter { !isRound || $0.offset.isMultiple(of: 2) }.map { String($1) }.joined())
  }
}
