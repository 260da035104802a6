import Testing

@testable import Audit

struct BrokenReferenceTests {
  private let rule = BrokenReference()

  @Test func aFieldThatPointsAtAMissingErrorGetsOneFinding() throws {
    try rule.expectToFindFault(
      in:
        #"{"label": "Bed", "traits": "textField, invalid", "markup": {"brokenReferences": ["aria-describedby=\"e\""]}}"#
    )
  }
}
