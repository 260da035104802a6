import Testing

@testable import Verbalizer

struct MaskedDigitsRecognizerTests {
  private let recognizer = MaskedDigitsRecognizer()

  @Test func onlyTheTailIsRead() throws {
    try recognizer.expectToRead(["Visa **** 1881": "Visa ending in one eight eight one"])
  }

  @Test func aProductIsNoMask() throws {
    try recognizer.expectToLeave(["2 * 1200": "two times one thousand two hundred"])
  }
}
