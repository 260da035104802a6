import Testing

@testable import Audit

struct AdjustableWithoutValueTests {
  private let rule = AdjustableWithoutValue()

  @Test func aSliderMustSayWhereItIs() throws {
    try rule.expectToFindFault(in: #"{"label": "Heat", "traits": "adjustable"}"#)
  }

  @Test func aSliderWithAValuePasses() throws {
    try rule.expectToPass(#"{"label": "Heat", "value": 3, "traits": "adjustable"}"#)
  }
}
