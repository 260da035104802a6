import Testing

@testable import Audit

struct VagueLabelTests {
  private let rule = VagueLabel()

  @Test func aLinkMustSayWhereItLeads() throws {
    try rule.expectToFindFault(in: #"{"label": "Read more…", "traits": "link"}"#)
  }

  @Test func aLinkThatNamesItsSubjectPasses() throws {
    try rule.expectToPass(#"{"label": "Read more about peas", "traits": "link"}"#)
  }
}
