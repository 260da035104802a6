import Documents
import Foundation
import Support
import TestSupport
import Testing

struct DocumentTests {
  @Test func numbersKeepEveryDigit() throws {
    #expect(
      try JSONParser.parse(Array("[1.50, 40001234567890104000]".utf8)).compactText == "[1.50,40001234567890104000]")
  }

  @Test(arguments: [
    ("{\n\"a\": 1\n\"b\": 2}", "line 3: malformed JSON at column 1; expected a comma or }"),
    ("{\"pin\": 0042}", "line 1: malformed JSON at column 13; expected quotes around a number that starts with 0"),
    ("[\"hunter2", "line 1: the JSON ends too soon; expected a closing quote; was it cut off?"),
  ])
  func brokenJSONGivesThePlaceButNeverTheText(json: String, message: String) {
    #expect(fault { try JSONParser.parse(Array(json.utf8)) } == message)
  }

  @Test func anyStringSurvivesBeingWrittenAndRead() throws {
    var random = SeededRandom(seed: 1)
    for _ in 0..<500 {
      let text = (0..<8).map { _ in random.pick(["\"", "\\", "\n", "\u{0}", "\u{1B}", "\u{9B}", "é", "😀", "a"]) }
        .joined()
      let written = JSON(.string(text)).compactText
      #expect(try JSONParser.parse(Array(written.utf8)).string == text)
      #expect(try JSONDecoder().decode(String.self, from: Data(written.utf8)) == text)
      #expect(written.unicodeScalars.allSatisfy { !$0.isControl })
    }
  }

  @Test(arguments: [String.Encoding.utf8, .utf16, .utf16BigEndian, .utf16LittleEndian, .utf32])
  func textReadsAlikeInAnyEncodingAndLineEnding(encoding: String.Encoding) throws {
    let saved = try #require("one\r\n二\r\r\nthree\rfour".data(using: encoding))
    #expect(try Array(saved).decodedText() == Array("one\n二\nthree\nfour".utf8))
  }

  @Test func bytesThatAreNoTextNameTheirLine() {
    #expect(fault { try [65, 10, 0xE9, 66].decodedText() }.hasPrefix("line 2: the text is not valid UTF-8"))
  }

  @Test func endlessNestingIsRefused() {
    let brackets = String(repeating: "[", count: 100_000)
    #expect(fault { try JSONParser.parse(Array(brackets.utf8)) }.contains("too deep"))
    #expect(fault { try YAMLParser.parse(String(brackets.prefix(2000))) }.contains("too deep"))
  }

  @Test func aliasesCannotUnfoldWithoutEnd() {
    let levels = (1...12).map { level in
      "a\(level): &a\(level) [" + (0..<9).map { _ in "*a\(level - 1)" }.joined(separator: ",") + "]"
    }
    #expect(fault { try YAMLParser.parse((["a0: &a0 x"] + levels).joined(separator: "\n")) }.contains("more than"))
  }

  @Test func aliasesCountTowardsTheDepthAndTheSize() throws {
    let nest = { (inner: String) in String(repeating: "[", count: 200) + inner + String(repeating: "]", count: 200) }
    let twoDeep = "a: &a \(nest("x"))\nb: &b \(nest("*a"))\n"
    #expect(try YAMLParser.parse(twoDeep + "c: [*b, *b]").members?.count == 3)
    #expect(fault { try YAMLParser.parse(twoDeep + "c: \(nest("*b"))") }.hasPrefix("line 3: the nesting is too deep"))

    let copies = { (name: String) in "[" + Array(repeating: "*\(name)", count: 200).joined(separator: ", ") + "]" }
    let vast = "a: &a \(String(repeating: "x", count: 4000))\nb: &b \(copies("a"))\nc: \(copies("b"))"
    #expect(fault { try YAMLParser.parse(vast) }.hasPrefix("line 3: the text that its aliases stand for is larger"))
  }

  @Test func aLabelIsNoCommandToARunner() throws {
    #expect(
      "  ::stop-commands::x\na::b ##[error] ##vso[x]".runnerSafe == #"  \u003A:stop-commands::x"# + "\n"
        + #"a::b \u0023#[error] \u0023#vso[x]"#)
    #expect(try JSONParser.parse(Array(JSON(.string("##[error]")).compactText.runnerSafe.utf8)).string == "##[error]")
  }

  @Test func aLabelCannotSteerATerminal() {
    #expect("a\u{1B}[2J\nb\u{9B}".terminalSafe == #"a\u{001B}[2J b\u{009B}"#)
  }

  @Test func aLabelCannotOpenATag() {
    #expect("<a href=\"x\">&".markupSafe == "&lt;a href=&quot;x&quot;&gt;&amp;")
  }

  @Test func aYAMLDocumentAfterAnEmptyOneIsRefusedToo() throws {
    #expect(#expect(throws: Diagnostic.self) { try YAMLParser.parse("a: 1\n---\n---\nb: 2") }?.line == 4)
  }
}
