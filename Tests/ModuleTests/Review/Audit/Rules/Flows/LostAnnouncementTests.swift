import Testing

@testable import Audit

struct LostAnnouncementTests {
  private let rule = LostAnnouncement()
  private let screen = Garden.screenOfOnePea

  @Test func aScreenChangeLosesAnAnnouncement() throws {
    try rule.expectToFindFault(in: #"{"type": "announcement", "text": "Saved"}"# + screen)
  }

  @Test func aHighAnnouncementSurvivesAScreenChange() throws {
    try rule.expectToPass(#"{"type": "announcement", "text": "Saved", "priority": "high"}"# + screen)
  }
}
