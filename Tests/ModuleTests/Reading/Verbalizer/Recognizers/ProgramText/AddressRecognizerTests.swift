import Testing

@testable import Verbalizer

struct AddressRecognizerTests {
  private let recognizer = AddressRecognizer()

  @Test func itsSymbolsAreNamed() throws {
    try recognizer.expectToRead(["~/bin": "tilde slash bin", "jo@ex.org.": "jo at ex dot org."])
  }

  @Test func initialsAreNoAddress() throws {
    try recognizer.expectToLeave(["U.S.": "U.S."])
  }

  @Test func aLineAndAColumnAreNumbers() throws {
    try recognizer.expectToRead(["bed.c:120:14": "bed dot c colon one hundred twenty colon fourteen"])
  }

  @Test func aRoundPortIsANumber() throws {
    try recognizer.expectToRead(["http://localhost:5000": "http colon slash slash localhost colon five thousand"])
  }
}
