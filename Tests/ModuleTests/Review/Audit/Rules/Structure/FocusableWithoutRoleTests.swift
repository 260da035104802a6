import Testing

@testable import Audit

struct FocusableWithoutRoleTests {
  private let rule = FocusableWithoutRole()

  @Test func aTabStopSaysWhatItIs() throws {
    try rule.expectToFindFault(in: #"{"label": "Water", "traits": "focusable"}"#)
  }

  @Test func aControlOrALongTextMayTakeTheFocus() throws {
    try rule.expectToPass(#"{"label": "Water", "traits": ["focusable", "button"]}"#)
    try rule.expectToPass(#"{"label": "\#(String(repeating: "Terms. ", count: 20))", "traits": "focusable"}"#)
  }
}
