import Testing

@testable import Verbalizer

struct IPAddressRecognizerTests {
  private let recognizer = IPAddressRecognizer()

  @Test func anAddressIsReadByDigit() throws {
    try recognizer.expectToRead(["10.0.0.12": "one zero dot zero dot zero dot one two"])
  }

  @Test func threePartsAreAVersion() throws {
    try recognizer.expectToLeave(["10.0.12": "ten point zero point twelve"])
  }
}
