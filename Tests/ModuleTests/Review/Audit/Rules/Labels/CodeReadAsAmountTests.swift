import Testing

@testable import Audit

struct CodeReadAsAmountTests {
  private let rule = CodeReadAsAmount()

  @Test func anUndeclaredCodeIsAnAmountOnADevice() throws {
    try rule.expectToFindFault(in: #"{"label": "PIN", "value": "4821"}"#)
  }

  @Test func aCodeThatIsDeclaredWithSayAsPasses() throws {
    try rule.expectToPass(#"{"label": "PIN", "value": "4821", "sayAs": "code"}"#)
  }

  @Test func programTextPasses() throws {
    try rule.expectToPass("- code: PIN 4471")
  }
}
