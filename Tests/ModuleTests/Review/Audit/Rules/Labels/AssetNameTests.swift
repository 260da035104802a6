import Testing

@testable import Audit

struct AssetNameTests {
  private let rule = AssetName()

  @Test func aSymbolsNameIsNoLabel() throws {
    try rule.expectToFindFault(in: #"{"label": "leaf.circle.fill", "traits": "image"}"#)
  }

  @Test(arguments: ["example.com", "field_mouse", "photo.png", "WebView", "notes.txt"])
  func aNameThatCouldBeAnybodysIsOne(label: String) throws {
    try rule.expectToPass(#"{"label": "\#(label)", "traits": "button"}"#)
  }
}
