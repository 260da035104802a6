import Testing

@testable import Verbalizer

struct UnbrokenTimeRecognizerTests {
  private let recognizer = UnbrokenTimeRecognizer()

  @Test func fourDigitsBeforeHrsAreATime() throws {
    try recognizer.expectToRead(["at 1830 hrs": "at eighteen thirty hrs"])
    try recognizer.expectToLeave(["lasts 1250 hrs": "lasts one thousand two hundred fifty hours"])
  }
}
