import Testing

@testable import Verbalizer

struct ScoreRecognizerTests {
  private let recognizer = ScoreRecognizer()

  @Test func eachSetStaysTogether() throws {
    try recognizer.expectToRead([
      "7-5, 2-6": "seven dash five, two dash six", "won 7-5, 2-6": "won seven to five, two to six",
    ])
  }

  @Test func rangesAndHoursAreNone() throws {
    try recognizer.expectToLeave([
      "1-2, 3-5": "one to two, three to five", "Mon 9-5, Sat 9-1": "Mon nine to five, Sat nine to one",
    ])
  }
}
