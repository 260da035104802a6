import Testing

@testable import Verbalizer

struct CalendarSpanRecognizerTests {
  private let recognizer = CalendarSpanRecognizer()

  @Test func twoDaysOrMonthsAreASpan() throws {
    try recognizer.expectToRead(["Wed–Sun": "Wednesday to Sunday", "Apr-Jun": "April to June"])
    try recognizer.expectToRead(["Mi.–So.": "Mittwoch bis Sonntag"], in: "de")
  }

  @Test func aListOrAWordIsNone() throws {
    try recognizer.expectToLeave(["Mon-Wed-Fri": "Mon-Wed-Fri", "sun-dried": "sun-dried"])
    try recognizer.expectToLeave(["so-so": "so-so"], in: "de")
  }
}
