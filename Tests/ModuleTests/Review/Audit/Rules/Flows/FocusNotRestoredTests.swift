import Testing

@testable import Audit

struct FocusNotRestoredTests {
  private let rule = FocusNotRestored()
  private let opened =
    Garden.start + Garden.event("layoutChanged", Garden.beds + "," + Garden.dialog(isModal: true)) + Garden.wait

  @Test func theFocusGoesBackToWhatOpenedTheDialog() throws {
    try rule.expectToFindFault(in: opened + Garden.event("screenChanged", Garden.beds))
    try rule.expectToPass(opened + Garden.event("screenChanged", Garden.beds, target: "dig"))
    try rule.expectToPass(opened + Garden.event("layoutChanged", Garden.beds) + #"{"type": "focus", "target": "dig"}"#)
  }

  @Test func theFocusNeedNotGoBackToAnOpenerThatHasGone() throws {
    try rule.expectToPass(opened + Garden.event("layoutChanged", #"{"label": "No beds"}"#))
  }

  @Test func aDialogThatComesAsAScreenIsNoSecondScreen() throws {
    let dialog = Garden.event("screenChanged", Garden.beds + "," + Garden.dialog(isModal: true))
    try rule.expectToFindFault(in: Garden.start + dialog + Garden.wait + Garden.event("screenChanged", Garden.beds))
  }
}
