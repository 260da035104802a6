import Testing

@testable import Audit

struct UntitledScreenTests {
  private let rule = UntitledScreen()

  @Test func aScreenMustSayWhatItIs() throws {
    try rule.expectToFindFault(in: #"[{"label": "A"}, {"label": "B"}, {"label": "C"}]"#)
  }

  @Test func aHeadingStandsInForATitle() throws {
    try rule.expectToPass(#"[{"label": "A", "traits": "header"}, {"label": "B"}, {"label": "C"}]"#)
  }
}
