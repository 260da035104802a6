import Testing

@testable import Verbalizer

struct HeightRecognizerTests {
  private let recognizer = HeightRecognizer()

  @Test func twoMarksAreFeetAndInches() throws {
    try recognizer.expectToRead([#"6'1""#: "six feet one inch", "4′ 9″": "four feet nine inches"])
  }

  @Test func minutesAndSecondsAreNone() throws {
    try recognizer.expectToLeave([#"4'33""#: #"four, thirty-three""#])
    try recognizer.expectToLeave([#"5'10""#: #"five, ten""#], under: "Pace")
  }
}
