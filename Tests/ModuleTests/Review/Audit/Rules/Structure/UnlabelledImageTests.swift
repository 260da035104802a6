import Testing

@testable import Audit

struct UnlabelledImageTests {
  private let rule = UnlabelledImage()

  @Test func anImageNeedsALabel() throws {
    try rule.expectToFindFault(in: #"{"traits": "image"}"#)
  }

  @Test func anImageWithALabelPasses() throws {
    try rule.expectToPass(#"{"label": "A pea", "traits": "image"}"#)
  }

  @Test func dotsDescribeNothing() throws {
    try rule.expectToFindFault(in: #"{"label": "...", "traits": "image"}"#)
  }
}
