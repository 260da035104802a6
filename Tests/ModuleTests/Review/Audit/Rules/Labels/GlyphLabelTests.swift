import Testing

@testable import Audit

struct GlyphLabelTests {
  private let rule = GlyphLabel()

  @Test func aSymbolIsNoName() throws {
    try rule.expectToFindFault(in: #"{"label": "›", "traits": "button"}"#)
    try rule.expectToFindFault(in: #"{"label": "\uf00d", "traits": "link"}"#)
  }

  @Test func keysEmojiAndTextPass() throws {
    try rule.expectToPass(#"{"label": "+", "traits": "button"}"#)
    try rule.expectToPass(#"{"label": "👍", "traits": "button"}"#)
    try rule.expectToPass(#"{"label": "Beds ›", "traits": "button"}"#)
    try rule.expectToPass(#"{"label": "›"}"#)
  }

  @Test func aCountDoesNotNameAnIcon() throws {
    try rule.expectToFindFault(in: #"{"label": "\uf0f3 4", "traits": "button"}"#)
  }

  @Test func aSymbolWithAHintIsOnlyANote() throws {
    #expect(try severities(in: #"{"label": "↩", "hint": "Back to the text", "traits": "link"}"#) == [.note])
  }

  @Test func aTelephoneNumberNamesItsIcon() throws {
    try rule.expectToPass(#"{"label": "\uf095 020 7946 0018", "traits": "link"}"#)
  }
}
