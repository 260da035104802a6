import Testing

@testable import Verbalizer

struct ShortcutRecognizerTests {
  private let recognizer = ShortcutRecognizer()

  @Test func eachKeyIsNamed() throws {
    try recognizer.expectToRead(["⌥⌘I": "option command I", "Ctrl+Shift+P": "control shift P"])
  }

  @Test func aSumIsNone() throws {
    try recognizer.expectToLeave(["x+y": "x plus y"])
  }
}
