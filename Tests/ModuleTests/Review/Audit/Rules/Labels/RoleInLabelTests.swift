import Testing

@testable import Audit

struct RoleInLabelTests {
  private let rule = RoleInLabel()

  @Test func theRoleWouldBeHeardTwice() throws {
    try rule.expectToFindFault(in: #"{"label": "提交按钮", "traits": "button"}"#)
  }

  @Test func anotherRolesWordIsFine() throws {
    try rule.expectToPass(#"{"label": "Copy link", "traits": "button"}"#)
  }
}
