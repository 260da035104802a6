import Testing

@testable import Verbalizer

struct PercentRecognizerTests {
  private let recognizer = PercentRecognizer()

  @Test func theSignGoesWhereTheLanguageSaysIt() throws {
    try recognizer.expectToRead(["-4.5%": "minus four point five percent"])
    try recognizer.expectToRead(["-0.5%": "负百分之零点五"], in: "zh")
    try recognizer.expectToRead(["2,5 %": "dos coma cinco por ciento"], in: "es")
  }

  @Test func aRangeSaysItsSignOnce() throws {
    try recognizer.expectToRead(["5-8%": "five to eight percent"])
    try recognizer.expectToRead(["5-8%": "百分之五到八"], in: "zh")
  }

  @Test func aSignWithNoNumberIsOnlyASymbol() throws {
    try recognizer.expectToLeave(["% done": "percent done"])
  }

  @Test func turkishWritesItsSignFirst() throws {
    try recognizer.expectToRead(["-%7,5": "eksi yüzde yedi virgül beş"], in: "tr")
  }

  @Test func aMinusMakesNoIdiomWithTheWordBefore() throws {
    try recognizer.expectToRead(["todo al -20%": "todo al, menos veinte por ciento"], in: "es")
  }
}
