import Testing

@testable import Verbalizer

struct OrdinalRecognizerTests {
  private let recognizer = OrdinalRecognizer()

  @Test func aSuffixMakesAnOrdinal() throws {
    try recognizer.expectToRead(["102nd": "one hundred second"])
  }

  @Test func aWordAfterASpaceIsNoSuffix() throws {
    try recognizer.expectToLeave(["2 nd": "two nd"])
  }
}
