import Testing

@testable import Verbalizer

struct EraRecognizerTests {
  private let recognizer = EraRecognizer()

  @Test func itsLettersAreNoUnit() throws {
    try recognizer.expectToRead(["300 a.C.": "trecento avanti Cristo"], in: "it")
    try recognizer.expectToRead(["44 v. Chr.": "vierundvierzig vor Christus"], in: "de")
  }

  @Test func withNoYearTheyAreInitials() throws {
    try recognizer.expectToLeave(["Washington D.C.": "Washington D.C."], in: "it")
  }
}
