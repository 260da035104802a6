import Testing

@testable import Audit

struct LateLiveRegionTests {
  private let rule = LateLiveRegion()

  @Test func onlyAnAlertMayComeWithItsText() throws {
    try rule.expectToFindFault(in: Garden.start + Garden.region("status", "inserted"))
    try rule.expectToPass(Garden.start + Garden.region("status", "shown"))
    try rule.expectToPass(Garden.start + Garden.region("alert", "inserted"))
  }
}
