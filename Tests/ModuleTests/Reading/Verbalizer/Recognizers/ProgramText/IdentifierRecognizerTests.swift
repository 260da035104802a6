import Testing

@testable import Verbalizer

struct IdentifierRecognizerTests {
  private let recognizer = IdentifierRecognizer()

  @Test func aNameIsSplitIntoItsWords() throws {
    try recognizer.expectToRead(["loadXMLFile": "load XML File", "max_age": "max underscore age"])
  }

  @Test func aBrandOrAPluralStaysWhole() throws {
    try recognizer.expectToLeave(["iPad, macOS, URLs": "iPad, macOS, URLs"])
  }

  @Test func itsDigitsDoNotRunIntoTheNextNumber() throws {
    try recognizer.expectToRead(["vdb2 40": "vdb two, forty"])
  }
}
