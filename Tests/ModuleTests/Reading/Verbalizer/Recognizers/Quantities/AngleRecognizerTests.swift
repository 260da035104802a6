import Testing

@testable import Verbalizer

struct AngleRecognizerTests {
  private let recognizer = AngleRecognizer()

  @Test func primesAfterDegreesAreMinutesAndSeconds() throws {
    try recognizer.expectToRead([
      "7°05′ W": "seven degrees five minutes W",
      "51° 30' 2.5\"": "fifty-one degrees thirty minutes two point five seconds",
    ])
  }

  @Test func aTemperatureIsNone() throws {
    try recognizer.expectToLeave(["21° 3 days": "twenty-one degrees three days"])
  }
}
