import Testing

@testable import Audit

struct SmallTargetTests {
  private let rule = SmallTarget()

  @Test func aSmallButtonIsHardToFindByTouch() throws {
    try rule.expectToFindFault(in: #"{"label": "X", "traits": "button", "frame": [0,0,24,24]}"#)
  }

  @Test func androidsPixelsHaveNoKnownSize() throws {
    try rule.expectToPass(#"{"platform": "android", "label": "X", "traits": "button", "frame": [0,0,24,24]}"#)
  }
}
