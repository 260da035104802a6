import Testing

@testable import Verbalizer

struct HyphenatedNameRecognizerTests {
  private let recognizer = HyphenatedNameRecognizer()

  @Test func itsHyphensAreNoRanges() throws {
    try recognizer.expectToRead(["rack-4-12-b": "rack, four, twelve, b"])
  }

  @Test func aRangeBeforeANounIsNone() throws {
    try recognizer.expectToLeave(["5-10-minute walk": "five to ten-minute walk", "2-for-1": "two-for-one"])
  }
}
