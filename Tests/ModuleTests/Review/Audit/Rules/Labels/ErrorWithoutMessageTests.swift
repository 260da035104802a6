import Testing

@testable import Audit

struct ErrorWithoutMessageTests {
  private let rule = ErrorWithoutMessage()

  @Test func anInvalidFieldSaysWhy() throws {
    try rule.expectToFindFault(in: #"{"label": "Depth", "traits": ["textEntry", "invalid"]}"#)
  }

  @Test func anInvalidFieldWithAnErrorOrAHintPasses() throws {
    try rule.expectToPass(#"{"label": "Depth", "traits": ["textEntry", "invalid"], "error": "Too deep"}"#)
    try rule.expectToPass(#"{"label": "Depth", "traits": ["textEntry", "invalid"], "hint": "At most 5 cm"}"#)
  }

  @Test func aDumpThatCannotHoldAnErrorIsNotJudged() throws {
    try rule.expectToPass(#"- textbox "Depth" [invalid]"#)
  }
}
