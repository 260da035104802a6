import Testing

@testable import Audit

struct LongLabelTests {
  private let rule = LongLabel()
  private let paragraph = String(repeating: "very ", count: 30)

  @Test func aControlsLabelIsShort() throws {
    try rule.expectToFindFault(in: #"{"label": "\#(paragraph)", "traits": "button"}"#)
  }

  @Test func plainTextMayBeLong() throws {
    try rule.expectToPass(#"{"label": "\#(paragraph)"}"#)
  }
}
