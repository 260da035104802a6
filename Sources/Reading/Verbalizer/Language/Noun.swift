/// Written `dollar/dollars`, or `livre/livres/f` if it is feminine.
package struct Noun: Sendable {
  let one: String
  let many: String
  let isFeminine: Bool

  package init(_ written: String) {
    let forms = written.split(separator: "/").map(String.init)
    one = forms.first ?? ""
    many = forms.count > 1 ? forms[1] : one
    isFeminine = forms.count > 2
  }
}

package struct Currency: Sendable {
  let major: Noun
  let minor: Noun?

  package init(major: Noun, minor: Noun?) {
    self.major = major
    self.minor = minor
  }
}
