import SpokenText

/// How a language writes a number, and which form a noun takes after it.
package struct NumberConventions: Sendable {
  /// Gives the conventions of a language tag, or for `nil` of text that declares none.
  package typealias Source = @Sendable (String?) -> NumberConventions

  package static let english: NumberConventions = NumberConventions(of: LanguageTag("en"), in: Vocabulary())

  package let decimalMark: String
  private let plurals: Plurals

  package init(of tag: LanguageTag, in vocabulary: Vocabulary) {
    (decimalMark, plurals) = (String(vocabulary.decimalMark(in: tag)), vocabulary.plurals)
  }

  package func category(of count: Double) -> PluralCategory {
    let digits = (Int(exactly: count).map(String.init) ?? String(count)).split(separator: ".").map(String.init)
    return plurals.category(of: Number(whole: digits[0], fraction: digits.dropFirst().first))
  }
}

extension Vocabulary {
  func decimalMark(in tag: LanguageTag) -> Unicode.Scalar {
    decimalPointRegions.contains(tag.region ?? "") ? "." : decimalMark
  }
}
