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
}
