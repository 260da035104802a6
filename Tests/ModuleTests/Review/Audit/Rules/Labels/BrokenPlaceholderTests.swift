import Testing

@testable import Audit

struct BrokenPlaceholderTests {
  private let rule = BrokenPlaceholder()

  @Test func aPlaceholderThatNoAppCanFillIsFound() throws {
    try rule.expectToFindFault(in: #""a" = "Säe % 1$s";"#)
    try rule.expectToFindFault(in: #""a" = "Säe %(crop)";"#)
    try rule.expectToFindFault(in: #""a" = "种％s";"#)
  }

  @Test func aPercentageAndAPriceAreNone() throws {
    try rule.expectToPass(#""a" = "%d % d'eau, 100 % s, $5, %@";"#)
  }
}
