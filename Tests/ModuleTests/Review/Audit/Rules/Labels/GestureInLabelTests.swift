import Testing

@testable import Audit

struct GestureInLabelTests {
  private let rule = GestureInLabel()

  @Test func aLabelDoesNotSayHowToTap() throws {
    try rule.expectToFindFault(in: #"{"label": "Kale. Double-tap to pick it", "traits": "button"}"#)
    try rule.expectToFindFault(in: #"{"label": "轻点两下即可浇水", "traits": "button"}"#)
    try rule.expectToFindFault(in: #""water.a11y" = "Tap to water";"#)
  }

  @Test func helpTextAndProductNamesMayMentionATap() throws {
    try rule.expectToPass(#"[{"label": "Tap to water"}, {"label": "Tap to Pay", "traits": "button"}]"#)
    try rule.expectToPass(#"{"label": "Tap water", "traits": "button"}"#)
    try rule.expectToPass(#""water.help" = "Tap to water";"#)
  }

  @Test func aLabelMayNameAGestureThatNoReaderTellsOf() throws {
    try rule.expectToPass(#"{"label": "Kale. Double tap and hold to move", "traits": "button"}"#)
  }
}
