import TestSupport
import Testing

@testable import Verbalizer

struct OpeningTests {
  private let pieces = [
    "0", "7", "42", "1987", "305118", " ", " ", " ", ".", ",", "-", "/", ":", "$", "€", "%", "(", "#", "*", "+", "@",
    "x", "K", "IV", "am", "no", "May", "Mon", "code", "part", "ctrl", "UTC", "usd", "e.g.", "fooBar", "年", "½", "😀",
  ]

  @Test(arguments: ["en-US", "zh", "de"])
  func noRecognizerWouldFindAnythingWhereItIsNotAsked(tag: String) throws {
    var random = SeededRandom(seed: 3)
    let language = try options().composer.verbalizer.languages[tag]
    let recognizers = [RecognizerList.standard, .program, .literal, .cardinals, .ordinals, .identifiers].flatMap(\.all)
    for _ in 0..<1000 {
      let text = (0...random.below(7)).map { _ in random.pick(pieces) }.joined()
      let label = Context.Label(random.pick([nil, "Code", "Date"]), declaring: nil, in: language)
      let context = Context(language: language, label: label, punctuation: random.pick([.some, .all]))
      let tokens = Tokenizer.tokens(in: text)
      for index in tokens.indices {
        guard let opening = Opening(at: Scanner(tokens, at: index)) else { continue }
        for recognizer in recognizers where !recognizer.openings.contains(opening) {
          var scanner = Scanner(tokens, at: index)
          #expect(recognizer.value(at: &scanner, in: context) == nil, "\(recognizer.name) in \(text)")
        }
      }
    }
  }
}
