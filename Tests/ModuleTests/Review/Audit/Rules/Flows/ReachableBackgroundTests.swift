import Testing

@testable import Audit

struct ReachableBackgroundTests {
  private let rule = ReachableBackground()

  @Test func aDialogWithTheFocusMustStillBeModal() throws {
    try rule.expectToFindFault(
      in: Garden.start + Garden.event("layoutChanged", Garden.beds + "," + Garden.dialog(isModal: false), target: "no"))
  }

  @Test func aPagesDialogMayStandBesideItsContent() throws {
    try rule.expectToPass(#"{"platform": "web", "children": [\#(Garden.beds), \#(Garden.dialog(isModal: false))]}"#)
  }
}
