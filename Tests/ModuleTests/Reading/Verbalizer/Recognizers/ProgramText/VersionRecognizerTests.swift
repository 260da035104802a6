import Testing

@testable import Verbalizer

struct VersionRecognizerTests {
  private let recognizer = VersionRecognizer()

  @Test func itsPartsAreWholeNumbers() throws {
    try recognizer.expectToRead(["v3.10": "v three point ten", "5.12.30": "five point twelve point thirty"])
  }

  @Test func aDecimalIsNone() throws {
    try recognizer.expectToLeave(["3.10": "three point one zero"])
  }
}
