import Testing

@testable import Verbalizer

struct EmojiRecognizerTests {
  private let recognizer = EmojiRecognizer()

  @Test func aSequenceOrAFlagHasOneName() throws {
    try recognizer.expectToRead(["🇯🇵": "Japan flag", "👩🏽‍🚀": "woman astronaut"])
  }

  @Test func aLongRunIsCounted() throws {
    try recognizer.expectToRead(["🌱🌱🌱🌱🌱": "five seedling"])
  }

  @Test func aSymbolThatIsDrawnAsTextIsNone() throws {
    try recognizer.expectToLeave(["Acme™": "Acme trademark"])
  }
}
