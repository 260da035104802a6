import Testing

@testable import Verbalizer

struct SignRecognizerTests {
  private let recognizer = SignRecognizer()

  @Test func aMinusIsKeptBeforeACurrencyWithNoName() throws {
    try recognizer.expectToRead(["-₽75": "マイナス ₽ 75"], in: "ja")
    try recognizer.expectToRead(["-Rp 12.500": "negatif Rp 12500"], in: "id")
  }

  @Test func aFlagIsNoAmount() throws {
    try recognizer.expectToLeave(["-n 20": "-n twenty"])
  }
}
