import Testing

@testable import Audit

struct StrandedFocusTests {
  private let rule = StrandedFocus()
  private let screen = Garden.screenOfOnePea

  @Test func theFocusMustNotVanishInSilence() throws {
    try rule.expectToFindFault(in: screen + #"{"type": "tree", "tree": {"label": "Kale"}}"#)
  }

  @Test func onAPageOnlyTheAppsOwnFocusCounts() throws {
    let page = { (target: String) in
      #"{"type": "screenChanged", \#(target) "text": "Beds", "tree": {"id": "a", "label": "Pea", "selector": "a"}}"#
        + #"{"type": "tree", "tree": [{"label": "Kale", "traits": "link"}]}"#
    }
    try rule.expectToPass(page(""))
    try rule.expectToFindFault(in: page(#""target": "a","#))
  }

  @Test func aLayoutChangeMovesTheFocusAndSoPasses() throws {
    try rule.expectToPass(screen + #"{"type": "layoutChanged", "tree": {"label": "Kale"}}"#)
  }
}
