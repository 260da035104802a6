import Testing

@testable import Audit

struct AssetNameTests {
  private let rule = AssetName()

  @Test func aSymbolsNameIsNoLabel() throws {
    try rule.expectToFindFault(in: #"{"label": "leaf.circle.fill", "traits": "image"}"#)
  }

  @Test(arguments: ["example.com", "field_mouse", "photo.png", "WebView", "notes.txt"])
  func aNameThatCouldBeRealContentPasses(label: String) throws {
    try rule.expectToPass(#"{"label": "\#(label)", "traits": "button"}"#)
  }

  @Test(arguments: [
    ("bedRowEmpty", "image"), ("seed-tray-large", "image"), ("AppLogo", "image"), ("row more@2x", "button"),
    ("SOW_BUTTON_TEXT", "button"), ("bed.detail.title", "text"), ("water_button_main", "text"), ("closeMenu", "button"),
  ])
  func aNameFromTheCodeIsFoundInAnyCaseStyle(label: String, trait: String) throws {
    try rule.expectToFindFault(in: #"{"label": "\#(label)", "traits": "\#(trait)"}"#)
  }

  @Test(arguments: ["iPhone", "back-to-school", "t-shirt", "YouTube", "Node.js", "macOS", "seedswap.org"])
  func anOrdinaryWordOrASitesNamePassesEvenOnAnImage(label: String) throws {
    try rule.expectToPass(#"{"label": "\#(label)", "traits": "image"}"#)
  }

  @Test func aCataloguesStringMustNotBeItsKey() throws {
    try rule.expectToFindFault(in: #"{"sourceLanguage": "en", "strings": {"bed.row.sow": {}, "example.com": {}}}"#)
  }
}
