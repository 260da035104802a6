import Testing

@testable import Verbalizer

struct NumberRecognizerTests {
  private let recognizer = NumberRecognizer()

  @Test func everySignAndDigitIsKept() throws {
    try recognizer.expectToRead([
      "−7.50": "minus seven point five zero",
      "12.50-": "minus twelve point five zero",
      "2e-4": "two e minus four",
      "007": "zero zero seven",
      "50+": "fifty plus",
    ])
  }

  @Test func separatorsJoinOnlyTheGroupsOfOneNumber() throws {
    try recognizer.expectToRead([
      "12,34,567": "one million two hundred thirty-four thousand five hundred sixty-seven",
      "9'000": "nine thousand",
      "1,2,3": "one, two, three",
      "Top 10 250 songs": "Top ten, two hundred fifty songs",
      "20 5": "twenty, five", "4 200": "four, two hundred",
    ])
  }

  @Test func mandarinCountsWithItsOwnTwo() throws {
    try recognizer.expectToRead(
      [
        "2张": "两张",
        "第2张": "第二张",
        "2年级": "二年级",
        "2000300": "两百万零三百",
        "1000000": "一百万",
      ], in: "zh")
  }

  @Test func aNumberAgreesWithAKnownNoun() throws {
    try recognizer.expectToRead(["1 offene Aufgabe": "eine offene Aufgabe", "mit 1 Gast": "mit einem Gast"], in: "de")
    try recognizer.expectToRead(["400 reseñas": "cuatrocientas reseñas", "41 mapas": "cuarenta y un mapas"], in: "es")
    try recognizer.expectToRead(["4명": "네 명", "4개월": "사 개월"], in: "ko")
  }

  @Test func aNumberThatNamesSomethingAgreesWithNothing() throws {
    try recognizer.expectToRead(["Schritt 1 Lieferung": "Schritt eins Lieferung"], in: "de")
    try recognizer.expectToRead(
      ["1 de 3": "uno de tres", "Modelo 300 edición": "Modelo trescientos edición"], in: "es")
  }

  @Test func withNoWordsForItTheEngineGetsItWhole() throws {
    try recognizer.expectToRead(["−48 210,05": "minus 48210,05"], in: "sv")
    try recognizer.expectToLeave(["09:05 2024-03-01": "09:05 2024-03-01"], in: "sv")
  }

  @Test func aSuffixMakesOneWordWithIt() throws {
    try recognizer.expectToRead(["die 80er": "die achtziger"], in: "de")
  }

  @Test func twoDecimalsAreOneNumberWhereThatIsUsual() throws {
    try recognizer.expectToRead(["7,25": "sette virgola venticinque", "7,05": "sette virgola zero cinque"], in: "it")
  }

  @Test func britishEnglishHasAndAfterHundreds() throws {
    try recognizer.expectToRead(
      [
        "318": "three hundred and eighteen", "7,004": "seven thousand and four",
        "3,020,400": "three million twenty thousand four hundred",
      ], in: "en-GB")
  }

  @Test func aRussianDecimalIsAFraction() throws {
    try recognizer.expectToRead(["21,5": "двадцать одна целая пять десятых", "0,02": "ноль целых две сотых"], in: "ru")
  }
}
