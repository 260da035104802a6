import Testing

@testable import Verbalizer

struct PermissionsRecognizerTests {
  private let recognizer = PermissionsRecognizer()

  @Test func eachPlaceIsSaid() throws {
    try recognizer.expectToRead(["-rwxr----- 2": "dash r w x r dash dash dash dash dash two"])
  }

  @Test func otherWordsAreNone() throws {
    try recognizer.expectToLeave(["ls drawer-box": "ls drawer-box"])
  }
}
