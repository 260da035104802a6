import Testing

@testable import Verbalizer

struct PlainReadingTests {
  private let recognizer = PlainReading.timestampsDate

  @Test func aLogKeepsItsTimestamp() throws {
    try recognizer.expectToRead(["2026-02-03 [WARN] slow": "February third, twenty twenty-six [WARN] slow"])
  }

  @Test func aProgramsOtherDatesAreNone() throws {
    try recognizer.expectToLeave(["x = 10/11/12": "x equals ten slash eleven slash twelve"])
  }
}
