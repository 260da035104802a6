import Testing

@testable import Audit

struct UnnamedDialogTests {
  private let rule = UnnamedDialog()

  @Test func aDialogNeedsAName() throws {
    try rule.expectToFindFault(
      in:
        #"{"platform": "web", "title": "Beds", "children": [{"container": "dialog", "children": [{"label": "Dig?"}]}]}"#
    )
    try rule.expectToPass(
      #"{"platform": "web", "title": "Beds", "children": [{"container": "dialog", "label": "Dig", "children": [{"label": "Sure?"}]}]}"#
    )
  }

  @Test func aDialogOnAPhoneIsNamedByItsFirstText() throws {
    try rule.expectToPass(#"{"platform": "ios", "container": "dialog", "children": [{"label": "Dig?"}]}"#)
  }
}
