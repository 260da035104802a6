import Testing

@testable import Audit

struct UnannouncedStateTests {
  private let rule = UnannouncedState()
  private let chosen = Garden.beds.replacing(#""button""#, with: #""button, selected""#)

  @Test func aStateThatChangesUnderTheFocusMustBeSaid() throws {
    try rule.expectToFindFault(in: Garden.start + Garden.event("tree", chosen))
    try rule.expectToPass(Garden.start + Garden.event("layoutChanged", chosen))
  }
}
