import Testing

@testable import Verbalizer

struct SpacedCodeRecognizerTests {
  private let recognizer = SpacedCodeRecognizer()

  @Test func itsLettersAreNoUnits() throws {
    try recognizer.expectToRead(["3 K 9 m 2": "three K nine m two", "Code 4 g 7": "Code four g seven"])
    try recognizer.expectToRead(["A 2 L 6 h": "A deux L six h"], in: "fr")
  }

  @Test func aSumOrALengthOfTimeIsNone() throws {
    try recognizer.expectToLeave(["2 x 3 x 4": "two times three times four", "Plan B 2": "Plan B two"])
  }
}
