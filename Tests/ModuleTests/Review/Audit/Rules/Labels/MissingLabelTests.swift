import Testing

@testable import Audit

struct MissingLabelTests {
  private let rule = MissingLabel()

  @Test func aButtonNeedsALabel() throws {
    try rule.expectToFindFault(in: #"{"traits": "button"}"#)
  }

  @Test func aSearchFieldSpeaksForItself() throws {
    try rule.expectToPass(#"{"traits": "searchField"}"#)
  }
}
