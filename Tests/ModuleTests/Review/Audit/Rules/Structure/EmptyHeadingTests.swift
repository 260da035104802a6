import Testing

@testable import Audit

struct EmptyHeadingTests {
  private let rule = EmptyHeading()

  @Test func aHeadingHasWords() throws {
    try rule.expectToFindFault(in: #"{"traits": "header"}"#)
  }

  @Test func aHeadingWithWordsPasses() throws {
    try rule.expectToPass(#"{"label": "Beds", "traits": "header"}"#)
  }
}
