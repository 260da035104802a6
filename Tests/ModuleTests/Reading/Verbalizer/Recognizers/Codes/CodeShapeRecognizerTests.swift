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

  @Test func aLongRunOfDigitsIsAReferenceUnlessItCounts() throws {
    try recognizer.expectToRead(["UTR 50981273": "UTR five zero nine eight, one two seven three"])
    try recognizer.expectToLeave([
      "Population 10000001": "Population ten million one", "about 25000000": "about twenty-five million",
    ])
  }
}
