import SpokenText
import Testing

struct VerbalizerTests {
  @Test(arguments: [("\u{2066}４２\u{2069}", "forty-two"), ("𝓝𝓮𝔀", "New")])
  func unicodeIsReadAsItLooks(text: String, expected: String) throws { #expect(try spoken(text) == expected) }

  @Test func anAccentIsOneWithItsLetterHoweverItWasWritten() throws {
    #expect(Array(try spoken("cafe\u{301}").utf8) == Array("caf\u{E9}".utf8))
  }

  @Test(arguments: [
    (SayAs.characters, "A1 b", "A one space b"), (.code, "1234-AB", "one two three four, A B"),
    (.cardinal, "1984", "one thousand nine hundred eighty-four"), (.telephone, "911", "nine one one"),
    (.ordinal, "3", "third"), (.date, "3/4", "March fourth"), (.duration, "2:00", "two minutes"),
    (.time, "0:35", "zero thirty-five"), (.identifier, "a-b", "a dash b"), (.identifier, "www home", "www home"),
    (.verbatim, "$5", "$5"),
  ])
  func sayAsOverrulesTheRecognizers(kind: SayAs, text: String, expected: String) throws {
    #expect(try spoken(text, sayAs: kind) == expected)
  }

  @Test func aVeryLongRunOfDigitsIsReadToItsEnd() throws {
    #expect(try spoken(String(repeating: "7", count: 100_000)).split(separator: " ").count == 100_000)
  }
}
