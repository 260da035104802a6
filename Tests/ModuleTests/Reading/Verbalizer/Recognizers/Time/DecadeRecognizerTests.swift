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

  @Test func oneDecadeShowsTheNextToBeOne() throws {
    try recognizer.expectToRead(["in her 30s and 40s": "in her thirties and forties"])
  }
}
