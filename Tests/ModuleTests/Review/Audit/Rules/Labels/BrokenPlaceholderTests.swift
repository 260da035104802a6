import Testing

@testable import Audit

struct BrokenPlaceholderTests {
  private let rule = BrokenPlaceholder()

  @Test func aPlaceholderThatNoAppCanFillIsFound() throws {
    try rule.expectToFindFault(in: #""a" = "Säe % 1$s";"#)
    try rule.expectToFindFault(in: #""a" = "Säe %(crop)";"#)
    try rule.expectToFindFault(in: #""a" = "种％s";"#)
  }

  @Test func aPercentageAndAPriceAreNoPlaceholders() throws {
    try rule.expectToPass(#""a" = "%d % d'eau, 100 % s, $5, %@";"#)
  }

  @Test func aTranslationIsHeldToItsSourceText() throws {
    try rule.expectToFindFault(in: "msgid \"Sow %(crop)s\"\nmsgstr \"Säe %(saat)s\"")
    try rule.expectToFindFault(in: "msgid \"Sow %s\"\nmsgstr \"Säe %d\"")
    try rule.expectToPass("msgid \"%s in %d\"\nmsgstr \"%2$d: %1$s\"")
  }
}
