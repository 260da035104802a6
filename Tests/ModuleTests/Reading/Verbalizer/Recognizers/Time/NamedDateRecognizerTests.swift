import Testing

@testable import Verbalizer

struct NamedDateRecognizerTests {
  private let recognizer = NamedDateRecognizer()

  @Test func aDateKeepsItsOrder() throws {
    try recognizer.expectToRead(["Tue, 4 Feb": "Tuesday, the fourth of February"])
  }

  @Test func aVerbIsNoMonth() throws {
    try recognizer.expectToLeave(["5 may be": "five may be"])
  }

  @Test func aWeekdayNeedsADateAfterIt() throws {
    try recognizer.expectToLeave(["Mon $/5": "Mon dollar slash five"])
  }
}
