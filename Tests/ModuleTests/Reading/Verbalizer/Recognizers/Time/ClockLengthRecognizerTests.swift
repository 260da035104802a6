import Testing

@testable import Verbalizer

struct ClockLengthRecognizerTests {
  private let recognizer = ClockLengthRecognizer()

  @Test func itsWordsMakeACountdown() throws {
    try recognizer.expectToRead(["3:00": "three minutes"], under: "Length")
    try recognizer.expectToRead(["Unlocks in 04:15": "Unlocks in four minutes and fifteen seconds"])
    try recognizer.expectToRead(["00:20 后跳过": "二十秒 后跳过"], in: "zh")
  }

  @Test func itsWordsMakeATimeOfDay() throws {
    try recognizer.expectToLeave([
      "3:00": "three o'clock", "Check in 14:00": "Check in fourteen o'clock", "Saved 16:40:00": "Saved sixteen forty",
    ])
    try recognizer.expectToLeave(["17:30前付款": "十七点三十分前付款"], in: "zh")
  }

  @Test func aPaceIsMinutesAndSeconds() throws {
    try recognizer.expectToRead([
      "8:05/mi": "eight minutes and five seconds per mile",
      "4'30\"/km": "four minutes and thirty seconds per kilometer",
    ])
    try recognizer.expectToRead(["5:10 min/km": "cinco minutos y diez segundos por kilómetro"], in: "es")
  }

  @Test func threePartsThatCouldBeAClockAreSaidAsWritten() throws {
    try recognizer.expectToRead(["21:04:30 up": "twenty-one, zero four, thirty up"])
    try recognizer.expectToRead(["2:15 Std.": "zwei Stunden und fünfzehn Minuten"], in: "de")
  }

  @Test func inAResultItIsSaidAsWritten() throws {
    try recognizer.expectToRead(["won 25:18": "won twenty-five, eighteen"])
  }

  @Test func aScaleAndOpeningHoursAreNone() throws {
    try recognizer.expectToLeave(["Map 1:40,000": "Map one to forty thousand"])
    try recognizer.expectToLeave(["8:00-12:00 / 14:00-18:00": "otto a dodici barra quattordici a diciotto"], in: "it")
  }

  @Test func aLetterShowsHoursAfterACue() throws {
    try recognizer.expectToRead(["Fahrzeit 2:10 h": "Fahrzeit zwei Stunden und zehn Minuten"], in: "de")
  }
}
