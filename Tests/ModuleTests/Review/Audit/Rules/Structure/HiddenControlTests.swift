import Testing

@testable import Audit

struct HiddenControlTests {
  private let rule = HiddenControl()

  @Test func aHiddenButtonCannotBeReached() throws {
    try rule.expectToFindFault(in: #"[{"label": "A"}, {"label": "B", "traits": "button", "hidden": true}]"#)
  }

  @Test func textMayBeHidden() throws {
    try rule.expectToPass(#"[{"label": "A"}, {"label": "B", "hidden": true}]"#)
  }
}
