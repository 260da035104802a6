import Testing

@testable import Audit

struct StrandedFocusTests {
  private let rule = StrandedFocus()
  private let screen = #"{"type": "screenChanged", "text": "Beds", "tree": [{"id": "a", "label": "Pea"}]}"#

  @Test func theFocusMustNotVanishInSilence() throws {
    try rule.expectToFindFault(in: screen + #"{"type": "tree", "tree": {"label": "Kale"}}"#)
  }

  @Test func aLayoutChangeMovesIt() throws {
    try rule.expectToPass(screen + #"{"type": "layoutChanged", "tree": {"label": "Kale"}}"#)
  }
}
