import Testing

@testable import Verbalizer

struct TimeRecognizerTests {
  private let recognizer = TimeRecognizer()

  @Test func eachLanguageHasItsOwnClock() throws {
    try recognizer.expectToRead(["6:05 pm": "six oh five PM", "3:00": "three o'clock"])
    try recognizer.expectToRead(["2:05": "两点零五分"], in: "zh")
    try recognizer.expectToRead(["21h05": "vingt-et-une heures cinq"], in: "fr")
  }

  @Test func aRatioIsNone() throws {
    try recognizer.expectToLeave(["4:3": "four to three"])
  }

  @Test func secondsAreNotTakenForMinutes() throws {
    try recognizer.expectToRead(["8:00:09 p.m.": "eight o'clock and nine seconds PM"])
  }
}
