import Testing

@testable import Audit

struct GenericLabelTests {
  private let rule = GenericLabel()

  @Test func aLabelMustSayMoreThanIcon() throws {
    try rule.expectToFindFault(in: #"{"label": "图标", "traits": "button"}"#)
  }

  @Test func aVerbIsEnough() throws {
    try rule.expectToPass(#"{"label": "View", "traits": "button"}"#)
  }

  @Test func aPageMayBeAboutButtons() throws {
    let link = #"{"role": "link", "flow": "inline", "label": "Button", "markup": {"nameSource": "contents"}}"#
    #expect(try severities(in: link) == [.warning])
    #expect(try severities(in: #"{"role": "radio", "flow": "inline", "label": "Button"}"#) == [.warning])
  }
}
