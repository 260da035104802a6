import Testing

@testable import Audit

struct DialogWithoutFocusTests {
  private let rule = DialogWithoutFocus()
  private let nodes = Garden.beds + "," + Garden.dialog(isModal: false)

  @Test func theFocusMustEnterADialog() throws {
    try rule.expectToFindFault(in: Garden.start + Garden.event("layoutChanged", nodes))
    try rule.expectToPass(
      Garden.start + Garden.event("layoutChanged", Garden.beds + "," + Garden.dialog(isModal: true)))
  }
}
