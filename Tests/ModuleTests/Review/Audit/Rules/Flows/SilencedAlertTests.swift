import Testing

@testable import Audit

struct SilencedAlertTests {
  private let rule = SilencedAlert()

  @Test func anAlertThatIsHiddenIsFound() throws {
    try rule.expectToFindFault(in: Garden.start + Garden.region("alert", "hidden"))
    try rule.expectToPass(Garden.start + Garden.region("alert", "shown"))
  }
}
