import Testing

@testable import Verbalizer

struct YearRecognizerTests {
  private let recognizer = YearRecognizer()

  @Test func theWordsAroundItMakeAYear() throws {
    try recognizer.expectToRead(["since 1905": "since nineteen oh five"])
    try recognizer.expectToRead(["1998年5月": "一九九八年五月"], in: "zh")
  }

  @Test func aCountIsNone() throws {
    try recognizer.expectToLeave(["1984 items": "one thousand nine hundred eighty-four items"])
    try recognizer.expectToLeave(["距今3000年": "距今三千年", "距今1500年": "距今一千五百年", "住了12年": "住了十二年"], in: "zh")
  }

  @Test func aLanguageThatCountsInHundredsNeedsNoCue() throws {
    try recognizer.expectToRead(["de ramp van 1916 kwam": "de ramp van negentienhonderdzestien kwam"], in: "nl")
  }

  @Test func aReferenceThatStartsAsOneIsNone() throws {
    try recognizer.expectToLeave(["siehe 2021-0338": "siehe zwei null zwei eins, null drei drei acht"], in: "de")
  }
}
