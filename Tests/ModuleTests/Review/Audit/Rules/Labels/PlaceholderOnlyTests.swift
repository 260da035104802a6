import Testing

@testable import Audit

struct PlaceholderOnlyTests {
  private let rule = PlaceholderOnly()

  @Test func aPlaceholderIsNoLabel() throws {
    try rule.expectToFindFault(in: #"{"placeholder": "Name", "traits": "textEntry"}"#)
  }

  @Test func aFieldWithALabelAndAPlaceholderPasses() throws {
    try rule.expectToPass(#"{"label": "Name", "placeholder": "Jo", "traits": "textEntry"}"#)
  }
}
