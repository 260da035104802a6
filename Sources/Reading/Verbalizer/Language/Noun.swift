/// What a number counts, in each form that a number can call for.
package struct Noun: Equatable, Sendable {
  /// Where a form puts its number, if that is not first.
  package static let gap: String = "amount"

  let one: String
  /// The usual plural.
  let many: String
  private(set) var isFeminine = false
  /// How it is said as the period of a rate, where the language's usual wording would be wrong.
  private(set) var per: String?
  private var forms: [PluralCategory: String] = [:]
  /// The forms that say their own number, as Arabic's for two does.
  private(set) var standAlone: [PluralCategory] = []

  /// Written `dollar/dollars`, or `livre/livres/f` if it is feminine.
  package init(_ written: String) {
    let forms = written.unicodeScalars.split(separator: "/").map(String.init)
    one = forms.first ?? ""
    many = forms.count > 1 ? forms[1] : one
    isFeminine = forms.count > 2
  }

  /// A noun that has no other form, and may have a slash in it.
  init(only form: String) { (one, many) = (form, form) }

  package init(other: String, forms: [PluralCategory: String], standAlone: [PluralCategory], per: String?) {
    one = forms[.one] ?? other
    many = other
    self.forms = forms
    self.standAlone = standAlone
    self.per = per
  }

  subscript(category: PluralCategory) -> String { category == .one ? one : forms[category] ?? many }
}

package struct Currency: Sendable {
  package let major: Noun
  package var minor: Noun?
  /// Whether its sign could also be a word or a letter, as "TRY" could. The amount must then look like money.
  package var isUnclear: Bool = false

  package init(major: Noun, minor: Noun?) {
    self.major = major
    self.minor = minor
  }
}
