import Testing

@testable import Verbalizer

struct RangeRecognizerTests {
  private let recognizer = RangeRecognizer()

  @Test func aDashBetweenTwoOfAKindIsTo() throws {
    try recognizer.expectToRead([
      "3–5 kg": "three to five kilograms",
      "1991-1995": "nineteen ninety-one to nineteen ninety-five",
    ])
    try recognizer.expectToRead(["-9~-4℃": "负九到负四摄氏度"], in: "zh")
  }

  @Test func aDashThatLeansOnANumberIsItsSign() throws {
    try recognizer.expectToLeave(["10 -20": "ten minus twenty"])
  }
}
