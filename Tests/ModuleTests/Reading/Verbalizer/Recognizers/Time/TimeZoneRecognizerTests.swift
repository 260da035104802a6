import Testing

@testable import Verbalizer

struct TimeZoneRecognizerTests {
  private let recognizer = TimeZoneRecognizer()

  @Test func anOffsetKeepsItsSign() throws {
    try recognizer.expectToRead(["UTC-03:30": "UTC minus three thirty"])
  }

  @Test func aZoneAloneIsLeft() throws {
    try recognizer.expectToLeave(["Times are in UTC": "Times are in UTC"])
  }

  @Test func aTimestampEndsInItsZone() throws {
    try recognizer.expectToRead([
      "2024-01-09T13:20:00Z": "January ninth, twenty twenty-four, thirteen twenty UTC",
      "2024-01-09T13:20-0330": "January ninth, twenty twenty-four, thirteen twenty UTC minus three thirty",
    ])
    try recognizer.expectToLeave(["09:10-11:20": "nine ten to eleven twenty"])
  }
}
