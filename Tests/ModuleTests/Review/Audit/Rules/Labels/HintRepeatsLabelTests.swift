import Testing

@testable import Audit

struct HintRepeatsLabelTests {
  private let rule = HintRepeatsLabel()

  @Test func aHintMustAddSomething() throws {
    try rule.expectToFindFault(in: #"{"label": "Sow", "hint": "Double tap to sow."}"#)
  }

  @Test func aHintThatSaysMorePasses() throws {
    try rule.expectToPass(#"{"label": "Sow", "hint": "Sows a whole tray"}"#)
  }
}
