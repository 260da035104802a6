import Testing

@testable import Verbalizer

struct ArithmeticRecognizerTests {
  private let recognizer = ArithmeticRecognizer()

  @Test func aSignIsReadByWhatIsAroundIt() throws {
    try recognizer.expectToRead([
      "9-4=5": "nine minus four equals five",
      "640x480": "six hundred forty by four hundred eighty",
      "4:3": "four to three",
    ])
  }

  @Test func aDashOutsideASumIsNoMinus() throws {
    try recognizer.expectToLeave(["4-9": "four to nine"])
  }

  @Test func aCrossInAResultIsNoProduct() throws {
    try recognizer.expectToLeave(["perdeu de 4 x 1": "perdeu de quatro x um"], in: "pt-BR")
  }

  @Test func aSizeDoesNotSoundAsAPercentage() throws {
    try recognizer.expectToRead(["80x180": "ochenta por, ciento ochenta"], in: "es")
  }
}
