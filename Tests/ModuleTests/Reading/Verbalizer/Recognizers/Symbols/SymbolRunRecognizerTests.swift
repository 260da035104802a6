import Testing

@testable import Verbalizer

struct SymbolRunRecognizerTests {
  private let recognizer = SymbolRunRecognizer()

  @Test func aRunIsCounted() throws {
    try recognizer.expectToRead(["•••••": "five bullets"])
  }

  @Test func anEllipsisIsNone() throws {
    try recognizer.expectToLeave(["Loading...": "Loading..."])
  }
}
