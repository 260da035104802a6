import Testing

@testable import Audit

struct TooManySwipesTests {
  private let rule = TooManySwipes()
  private let rows = (0..<120).map { #"{"label": "Row \#($0)"}"# }.joined(separator: ",")

  @Test func aLongScreenNeedsAWayToSkip() throws {
    try rule.expectToFindFault(in: #"{"title": "T", "children": [\#(rows)]}"#)
  }

  @Test func aLongListPassesSinceItCanBeSkipped() throws {
    try rule.expectToPass(#"{"title": "T", "container": "list", "children": [\#(rows)]}"#)
  }
}
