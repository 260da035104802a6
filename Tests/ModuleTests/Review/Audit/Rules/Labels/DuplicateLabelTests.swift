import Testing

@testable import Audit

struct DuplicateLabelTests {
  private let rule = DuplicateLabel()
  private let pick = #"{"label": "Pick", "traits": "button"}"#

  @Test func twoControlsMustNotSoundAlike() throws {
    try rule.expectToFindFault(in: #"[\#(pick), \#(pick)]"#)
  }

  @Test func aNamedGroupTellsTwoControlsApart() throws {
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

  @Test func twinLinksOnAPageAreOnlyANote() throws {
    #expect(try severities(in: "- link \"Kale\":\n  - /url: /kale\n- link \"Kale\":\n  - /url: /curly") == [.note])
  }

  @Test func twinButtonsInCardsThatCanBeTappedAreOnlyANote() throws {
    let cards = [("Pea", 0), ("Bean", 200)].map { name, top in
      #"{"label": "\#(name)", "traits": "clickable", "frame": [0, \#(top), 400, 200]}, "#
        + #"{"label": "Pick", "traits": "button", "frame": [0, \#(top + 100), 90, 90]}"#
    }
    #expect(try severities(in: #"{"platform": "android", "children": [\#(cards.joined(separator: ","))]}"#) == [.note])
  }
}
