import Testing

@testable import Verbalizer

struct CodeShapeRecognizerTests {
  private let recognizer = CodeShapeRecognizer()

  @Test func someShapesCanOnlyBeCodes() throws {
    try recognizer.expectToRead([
      "#0AF": "hash zero A F",
      "9f86d08": "nine f eight, six d zero eight",
      "Austin, TX 78701": "Austin, TX seven eight seven zero one",
    ])
  }

  @Test func aRankOrAWordOfHexadecimalLettersIsNone() throws {
    try recognizer.expectToLeave(["#1": "number one", "facade": "facade"])
  }

  @Test func onlyAStateComesBeforeAZIPCode() throws {
    try recognizer.expectToLeave(["Sales, UK 31000": "Sales, UK thirty-one thousand"])
  }
}
