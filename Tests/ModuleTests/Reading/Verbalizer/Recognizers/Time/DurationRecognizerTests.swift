import Testing

@testable import Verbalizer

struct DurationRecognizerTests {
  private let recognizer = DurationRecognizer()

  @Test func unitsMakeADuration() throws {
    try recognizer.expectToRead(["1d 4h": "one day and four hours", "47s": "forty-seven seconds"])
    try recognizer.expectToRead(["36h": "trente-six heures"], in: "fr")
  }

  @Test func aTimeFromNowTakesItsCase() throws {
    try recognizer.expectToRead(["vor 1 Min.": "vor einer Minute", "in 4 Tg.": "in vier Tagen"], in: "de")
    try recognizer.expectToRead(["1 нед. назад": "одну неделю назад"], in: "ru")
    try recognizer.expectToRead(["hace 10 m": "hace diez meses"], in: "es")
  }

  @Test func aLetterThatCouldBeSomethingElseIsNone() throws {
    try recognizer.expectToLeave(["3d model": "three d model", "in 300 m": "in three hundred meters"])
    try recognizer.expectToLeave(["de 2 a 4": "de dos a cuatro"], in: "es")
    try recognizer.expectToLeave(["2019 г.": "две тысячи девятнадцать г."], in: "ru")
  }

  @Test func anMAfterHoursIsMinutes() throws {
    try recognizer.expectToRead(["3h 20m": "tre ore e venti minuti"], in: "it")
  }

  @Test func anAgeGroupOrARaceIsNoLengthOfTime() throws {
    try recognizer.expectToLeave([
      "the over-65s": "the over-sixty-fives", "took 400m silver": "took four hundred m silver",
    ])
  }
}
