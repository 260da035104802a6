import Testing

@testable import Verbalizer

struct DecadeRecognizerTests {
  private let recognizer = DecadeRecognizer()

  @Test func aDecadeIsAPlural() throws {
    try recognizer.expectToRead(["the 1970s": "the nineteen seventies"])
  }

  @Test func aBareOneCouldBeSeconds() throws {
    try recognizer.expectToLeave(["40s": "forty s"])
  }
}
