import Testing

@testable import Audit

struct SkippedHeadingLevelTests {
  private let rule = SkippedHeadingLevel()

  @Test func levelsGoDownOneAtATime() throws {
    try rule.expectToFindFault(in: #"[{"label": "Beds", "headingLevel": 1}, {"label": "Peas", "headingLevel": 3}]"#)
  }

  @Test func levelsMayStartAnywhereAndGoUpFreely() throws {
    try rule.expectToPass(#"[{"label": "Peas", "headingLevel": 4}, {"label": "Beds", "headingLevel": 1}]"#)
  }

  @Test func aLevelThatIsSkippedToTwiceIsOneFinding() throws {
    let headings = [1, 5, 2, 5].enumerated().map { #"{"label": "Bed \#($0)", "headingLevel": \#($1)}"# }
    try rule.expectToFindFault(in: "[\(headings.joined(separator: ","))]")
  }
}
