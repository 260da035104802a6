import Audit
import Regression
import Testing
import TreeFormats

/// The input is a screen or a script. All the rules judge it, so a test fails if another rule reports the same fault.
extension AuditRule {
  func expectToFindFault(in input: String, at place: SourceLocation = #_sourceLocation) throws {
    #expect(try rulesThatFindFault(in: input) == [name], sourceLocation: place)
  }

  func expectToPass(_ input: String, at place: SourceLocation = #_sourceLocation) throws {
    #expect(try rulesThatFindFault(in: input) == [], sourceLocation: place)
  }

  private func rulesThatFindFault(in text: String) throws -> [String] {
    try settings().makeAuditor().audit(try lastInput(in: text)).findings.map(\.rule)
  }
}

func severities(in text: String) throws -> [Severity] {
  try settings().makeAuditor().audit(try lastInput(in: text)).findings.map(\.severity)
}
