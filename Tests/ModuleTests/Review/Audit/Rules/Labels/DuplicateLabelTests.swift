import Testing

@testable import Audit

struct DuplicateLabelTests {
  private let rule = DuplicateLabel()
  private let pick = #"{"label": "Pick", "traits": "button"}"#

  @Test func twoControlsMustNotSoundAlike() throws {
    try rule.expectToFindFault(in: #"[\#(pick), \#(pick)]"#)
  }

  @Test func aNamedGroupTellsThemApart() throws {
    try rule.expectToPass(#"[\#(pick), {"container": "group", "label": "Pea", "children": [\#(pick)]}]"#)
  }

  @Test func linksToOneAddressMaySoundAlike() throws {
    let links = { (second: String) in "- link \"Kale\":\n  - /url: /kale\n- link \"Kale\":\n  - /url: \(second)" }
    try rule.expectToPass(links("/kale"))
    try rule.expectToFindFault(in: links("/curly"))
  }

  @Test func aPageMayHaveItsSearchBoxAtBothEnds() throws {
    let form = #"{"container": "landmark", "children": [{"label": "Go", "traits": "button"}]}"#
    try rule.expectToPass(#"{"platform": "web", "children": [\#(form), \#(form)]}"#)
  }

  @Test func aControlThatIsMetWithItsSubjectMayRecur() throws {
    let block =
      #"{"role": "generic", "flow": "block", "children": [{"role": "code", "flow": "inline", "label": "ls"}, "#
      + #"{"role": "button", "flow": "inline", "label": "Copy"}]}"#
    try rule.expectToPass(
      #"{"platform": "web", "title": "Shell", "flow": "block", "children": [\#(block), \#(block), \#(block)]}"#)
    let app = #"{"label": "Almanac", "traits": "clickable"}"#
    try rule.expectToPass(#"{"platform": "android", "children": [\#(app), \#(app)]}"#)
    try rule.expectToFindFault(in: #"{"platform": "android", "children": [\#(pick), \#(pick)]}"#)
  }

  @Test func onAPageItIsOnlyANote() throws {
    let links = try lastInput(in: "- link \"Kale\":\n  - /url: /kale\n- link \"Kale\":\n  - /url: /curly")
    #expect(try settings().makeAuditor().audit(links).findings.map(\.severity) == [.note])
  }
}
