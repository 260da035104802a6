import Documents
import Foundation
import Testing

struct TextStreamTests {
  private let pipe = Pipe()
  private let stream = TextStream()

  private func lines(after bytes: some Sequence<UInt8>, isLast: Bool = false) throws -> [String] {
    let descriptor = pipe.fileHandleForReading.fileDescriptor
    try pipe.fileHandleForWriting.write(contentsOf: Array(bytes))
    var pieces = stream.read(from: descriptor)
    if isLast {
      try pipe.fileHandleForWriting.close()
      pieces += stream.read(from: descriptor)
    }
    return pieces.map { piece in
      do { return String(decoding: try piece.text.get(), as: UTF8.self) } catch { return "\(error)" }
    }
  }

  @Test func aLineIsGivenAsSoonAsItIsWhole() throws {
    let bytes = Array("\u{FEFF}one\r\n二\nthree".utf8)
    let middleOfACharacter = 9
    #expect(try lines(after: bytes[..<middleOfACharacter]) == ["one\n"])
    #expect(try lines(after: bytes[middleOfACharacter...], isLast: true) == ["二\n", "three\n"])
  }

  @Test func utf16IsGivenAtItsEnd() throws {
    let text = try #require("one\r\n上\r\n".data(using: .utf16))
    #expect(try lines(after: text, isLast: true) == ["one\n上\n"])
  }

  @Test func aLaterLineIsNeverTakenForUTF16() throws {
    #expect(try lines(after: "one\nA\0B\0\n".utf8) == ["one\n", "A\0B\0\n"])
  }

  @Test func aBadLineIsNamedAndTheNextIsRead() throws {
    let read = try lines(after: Array("one\ncaf".utf8) + [0xE9] + "\nthree\n".utf8)
    #expect(read.map { $0.prefix(7) } == ["one\n", "line 2:", "three\n"])
  }
}
