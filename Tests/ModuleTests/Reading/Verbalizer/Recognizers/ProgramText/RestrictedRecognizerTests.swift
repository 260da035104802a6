import Testing

@testable import Verbalizer

struct RestrictedRecognizerTests {
  private let recognizer = RestrictedRecognizer.timestampDate

  @Test func aLogKeepsItsTimestamp() throws {
    try recognizer.expectToRead(["2026-02-03 [WARN] slow": "February third, twenty twenty-six [WARN] slow"])
  }

  @Test func aProgramsOtherDatesAreNone() throws {
    try recognizer.expectToLeave(["x = 10/11/12": "x equals ten slash eleven slash twelve"])
  }

  @Test func aListingKeepsItsSizeAndItsTime() throws {
    try RestrictedRecognizer.size.expectToRead(
      ["ls 3,5K 08:15 a": "ls drei Komma fünf K acht Uhr fünfzehn a"], in: "de")
  }
}
