import Foundation
import SpokenText
import TestSupport
import Testing
import Verbalizer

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

  @Test mutating func plainProseIsUnchanged() throws {
    let words = [
      "the", "May", "I", "mix", "code", "isn't", "Sun", "part", "am", "in", "well-known", "café", "No,", "done.",
    ]
    for _ in 0..<300 {
      let prose = (0...random.below(250)).map { _ in random.pick(words) }.joined(separator: " ").replacing(
        "part I", with: "part")
      #expect(try spoken(prose) == prose)
    }
  }

  @Test mutating func noInputTrapsOrLeavesADigitUnread() throws {
    let pieces = [
      "0", "7", "42", "2024", "999999999999999999999", " ", ".", ",", "-", "/", ":", "$", "%", "(", ")", "#", "x", "K",
      "am", "年", "½", "😀",
    ]
    for _ in 0..<2000 {
      let text = (0..<random.below(10)).map { _ in random.pick(pieces) }.joined()
      let words = try spoken(
        text, label: random.pick([nil, "Code", "Date"]), language: random.pick(["en", "zh", "de", "fr", "es"]))
      #expect(!words.utf8.contains { (48...57).contains($0) }, "\(text) became \(words)")
    }
  }

  @Test func aVeryLongRunOfDigitsIsReadToItsEnd() throws {
    #expect(try spoken(String(repeating: "7", count: 100_000)).split(separator: " ").count == 100_000)
  }

  @Test func clausesAreShortAndLoseNothing() throws {
    let verbalizer = try options().composer.verbalizer
    let words = verbalizer.words(
      for: RichText(String(repeating: "and then there came some more of them 987 ", count: 200)), language: "en")
    let texts = Clauses(words, by: verbalizer, limit: ClauseLimit(bytes: 300, bytesPerDigit: 12)).map(\.text)
    #expect(texts.joined() == words.shown)
    #expect(texts.allSatisfy { $0.utf8.count <= 300 })
  }

  @Test func mixedTextSwitchesVoiceAndTheLexiconChangesOnlyTheSound() throws {
    let verbalizer = try options().composer.verbalizer
    let words = verbalizer.words(for: "打开Save，重新试", language: "zh")
    #expect(words.shown == "打开Save，重新试")
    #expect(
      Clauses(words, by: verbalizer, limit: ClauseLimit(bytes: 300, bytesPerDigit: 12)).map {
        "\($0.language) \($0.text)"
      } == ["zh 打开", "en Save，", "zh 虫新试"])
  }
}

extension Clause {
  fileprivate var text: String { pieces.map { if case .text(let text) = $0 { text } else { "" } }.joined() }
}
