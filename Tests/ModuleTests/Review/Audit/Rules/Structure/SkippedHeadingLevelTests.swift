import Testing

@testable import Audit

struct SkippedHeadingLevelTests {
  private let rule = SkippedHeadingLevel()

  @Test func levelsGoDownOneAtATime() throws {
    try rule.expectToFindFault(in: #"[{"label": "Beds", "headingLevel": 1}, {"label": "Peas", "headingLevel": 3}]"#)
  }

  @Test func theyMayStartAnywhereAndGoUpFreely() throws {
    try rule.expectToPass(#"[{"label": "Peas", "headingLevel": 4}, {"label": "Beds", "headingLevel": 1}]"#)
  }
}
