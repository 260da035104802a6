import Testing

@testable import Verbalizer

struct CodeShapeRecognizerTests {
  private let recognizer = CodeShapeRecognizer()

  @Test func someShapesCanOnlyBeCodes() throws {
    try recognizer.expectToRead([
      "#0AF": "hash zero A F",
      "9f86d08": "nine f eight, six d zero eight",
    ])
  }

  @Test func aRankOrAWordOfHexadecimalLettersIsNone() throws {
    try recognizer.expectToLeave(["#1": "number one", "facade": "facade"])
  }
}
