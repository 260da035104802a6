import Testing

@testable import Audit

struct SwallowedControlsTests {
  private let rule = SwallowedControls()
  private let button = #"{"label": "B", "traits": "button"}"#

  @Test func twoControlsCannotShareAStop() throws {
    try rule.expectToFindFault(
      in: #"{"grouping": "combine", "children": [{"label": "A", "traits": "button"}, \#(button)]}"#)
  }

  @Test func aControlMayShareAStopWithText() throws {
    try rule.expectToPass(#"{"grouping": "combine", "children": [{"label": "A"}, \#(button)]}"#)
  }
}
