import Testing

@testable import Audit

struct AssetNameTests {
  private let rule = AssetName()

  @Test func aSymbolsNameIsNoLabel() throws {
    try rule.expectToFindFault(in: #"{"label": "leaf.circle.fill", "traits": "image"}"#)
  }

  @Test func aDomainIsOne() throws {
    try rule.expectToPass(#"{"label": "example.com", "traits": "button"}"#)
  }
}
