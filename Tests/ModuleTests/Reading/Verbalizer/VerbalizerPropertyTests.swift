import Foundation
import TestSupport
import Testing

struct VerbalizerPropertyTests {
  private var random = SeededRandom(seed: 7)

  /// Foundation's parser is an independent judge.
  @Test(arguments: ["en", "zh"])
  mutating func numberWordsParseBackToTheSameNumber(language: String) throws {
    let parser = NumberFormatter()
    (parser.locale, parser.numberStyle) = (Locale(identifier: language), .spellOut)
    for _ in 0..<300 {
      let number = try #require(
        Int("1" + (0..<random.below(9)).map { _ in random.pick(["0", "0", "1", "2", "7"]) }.joined()))
      let words = try spoken(String(number), label: "Total", language: language).replacing("两", with: "二")
      #expect(parser.number(from: words)?.intValue == number, "\(words)")
    }
  }

  @Test mutating func aCodeKeepsEveryCharacterInOrder() throws {
    let names = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    for _ in 0..<300 {
      let characters: [Character] = (0..<4 + random.below(20)).map { _ in random.pick(Array("0123456789AKX")) }
      let code = String(characters) + "7"
      let words = try spoken(code, label: "Recovery code").split { $0 == " " || $0 == "," }
      let written: [String] = words.map { word in names.firstIndex(of: String(word)).map { "\($0)" } ?? "\(word)" }
      #expect(written.joined() == code)
    }
  }

  /// Many of these words mean something beside a number. None makes one of another, as "part" would of "I".
  @Test mutating func plainProseIsUnchanged() throws {
    let words = ["the", "May", "I", "mix", "code", "isn't", "Sun", "am", "in", "well-known", "café", "No,", "done."]
    for _ in 0..<300 {
      let prose = (0...random.below(250)).map { _ in random.pick(words) }.joined(separator: " ")
      #expect(try spoken(prose) == prose)
    }
  }

  @Test mutating func noInputTrapsOrLeavesADigitUnread() throws {
    let pieces = [
      "0", "7", "42", "2024", "999999999999999999999", " ", ".", ",", "-", "/", ":", "$", "%", "(", ")", "#", "x", "K",
      "am", "Mon", "May", "年", "½", "😀",
    ]
    for _ in 0..<2000 {
      let text = (0..<random.below(10)).map { _ in random.pick(pieces) }.joined()
      let words = try spoken(
        text, label: random.pick([nil, "Code", "Date"]),
        language: random.pick(["en", "zh", "de", "fr", "es", "pt", "it", "nl", "ru", "pl", "tr", "ko", "hi"]))
      #expect(!words.utf8.contains { "0123456789".utf8.contains($0) }, "\(text) became \(words)")
    }
  }
}
