import Testing

@testable import Audit

struct OrderFightsLayoutTests {
  private let rule = OrderFightsLayout()
  private let lowAndFirst = #"{"label": "B", "frame": [0,90,90,20], "sortPriority": 1}"#

  @Test func theOrderMustNotClimbAColumn() throws {
    try rule.expectToFindFault(in: #"[{"label": "A", "frame": [0,0,90,20]}, \#(lowAndFirst)]"#)
  }

  @Test func theOrderMayGoUpToTheNextColumn() throws {
    try rule.expectToPass(#"[{"label": "A", "frame": [200,0,90,20]}, \#(lowAndFirst)]"#)
  }
}
