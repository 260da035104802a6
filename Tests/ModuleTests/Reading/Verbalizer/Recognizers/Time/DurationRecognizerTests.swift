import Testing

@testable import Verbalizer

struct DurationRecognizerTests {
  private let recognizer = DurationRecognizer()

  @Test func unitsOrALabelMakeADuration() throws {
    try recognizer.expectToRead(["1d 4h": "one day and four hours"])
    try recognizer.expectToRead(["3:00": "three minutes"], under: "Length")
  }

  @Test func aLoneLetterOrAClockIsNone() throws {
    try recognizer.expectToLeave(["3d model": "three d model", "3:00": "three o'clock"])
  }
}
