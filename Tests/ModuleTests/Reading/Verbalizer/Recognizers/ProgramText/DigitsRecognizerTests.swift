import Testing

@testable import Verbalizer

struct DigitsRecognizerTests {
  private let recognizer = DigitsRecognizer()

  @Test func inAProgramNoMarkMakesAnAmountOrARange() throws {
    try recognizer.expectToRead([
      "mv \"$4\" old": "mv \"dollar four\" old",
      "f(3,500) == 1/2": "f(three, five hundred) equals equals one slash two",
      "seq --count 2-9": "seq dash dash count two dash nine",
    ])
  }

  @Test func proseKeepsItsAmounts() throws {
    try recognizer.expectToLeave([
      "It costs $4 -- or less": "It costs four dollars -- or less", "Add 2-3 file(s)": "Add two to three file(s)",
    ])
  }

  @Test func eachLineIsJudgedByItself() throws {
    try recognizer.expectToRead(["Pay $4\necho $4": "Pay four dollars echo dollar four"])
  }
}
