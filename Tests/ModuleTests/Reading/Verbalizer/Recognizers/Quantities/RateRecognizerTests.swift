import Testing

@testable import Verbalizer

struct RateRecognizerTests {
  private let recognizer = RateRecognizer()

  @Test func aSlashBeforeAPeriodOrAfterOneIsPer() throws {
    try recognizer.expectToRead([
      "4 cups/day": "four cups per day", "Speed (MB/s)": "Speed (megabytes per second)",
      "min/km": "minutes per kilometer",
    ])
    try recognizer.expectToRead(["30 Seiten/Minute": "dreißig Seiten pro Minute"], in: "de")
  }

  @Test func aChoiceOfUnitsIsNone() throws {
    try recognizer.expectToLeave(["kg/lb": "kg slash lb", "hr/min": "hr slash min"])
  }

  @Test func aLetterPerSecondIsOne() throws {
    try recognizer.expectToRead(["Débit (m/s)": "Débit (mètres par seconde)"], in: "fr")
    try recognizer.expectToLeave(["m/f": "m slash f"])
  }
}
