import Testing

@testable import Verbalizer

struct SuperscriptRecognizerTests {
  private let recognizer = SuperscriptRecognizer()

  @Test func raisedDigitsAreOneNumber() throws {
    try recognizer.expectToRead(["3¹²": "three superscript twelve", "a note²": "a note superscript two"])
    try recognizer.expectToRead(["10⁻⁶": "zehn hoch minus sechs"], in: "de")
  }

  @Test func aSquareKeepsItsWord() throws {
    try recognizer.expectToLeave(["x²": "x squared"])
  }
}
