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

  @Test func aChoiceOnAPageMayBeCalledAnything() throws {
    try rule.expectToPass(#"{"role": "radio", "flow": "inline", "label": "Button"}"#)
  }

  @Test func aLinkMayLeadToAPageAboutButtons() throws {
    try rule.expectToPass(
      #"{"role": "link", "flow": "inline", "label": "Button", "markup": {"nameSource": "contents"}}"#)
  }
}
