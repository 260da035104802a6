/// A language's words for numbers. Whatever it has no words for is `nil`.
protocol NumberSpeller: Sendable {
  func cardinal(digits: String) -> String?
  func ordinal(digits: String) -> String?
  /// For a language whose numbers agree with their nouns.
  func words(for digits: String, as form: NumberForm) -> String?
  /// An ordinal without the mark that makes it one, for a language that writes that mark apart.
  func rank(digits: String) -> String?
  func year(_ year: Int) -> String?
  /// "nineteen eighties", or "eighties" for 80.
  func decade(_ year: Int) -> String?
  func fraction(_ numerator: Int, over denominator: Int, afterWhole: Bool) -> String?
}

extension NumberSpeller {
  func cardinal(_ number: Int) -> String? { cardinal(digits: String(number)) }
  func ordinal(digits: String) -> String? { nil }
  func words(for digits: String, as form: NumberForm) -> String? { nil }
  func rank(digits: String) -> String? { nil }
  func year(_ year: Int) -> String? { nil }
  func decade(_ year: Int) -> String? { nil }
  func fraction(_ numerator: Int, over denominator: Int, afterWhole: Bool) -> String? { nil }
}
