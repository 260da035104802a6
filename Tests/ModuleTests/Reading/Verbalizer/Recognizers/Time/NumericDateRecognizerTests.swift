import Testing

@testable import Verbalizer

struct NumericDateRecognizerTests {
  private let recognizer = NumericDateRecognizer()

  @Test func theRegionSettlesTheOrder() throws {
    try recognizer.expectToRead(["03/09/2024": "March ninth, twenty twenty-four"])
    try recognizer.expectToRead(["03/09/2024": "the third of September, twenty twenty-four"], in: "en-GB")
    try recognizer.expectToRead(["am 3.5.2020": "am dritten Mai zweitausendzwanzig"], in: "de")
  }

  @Test func withoutAYearItNeedsACue() throws {
    try recognizer.expectToRead(["Sale ends 11/30": "Sale ends November thirtieth"])
    try recognizer.expectToLeave(["11/30": "eleven of thirty"])
  }

  @Test func aClockOrAClosingDotShowsADate() throws {
    try recognizer.expectToRead(["12-03 08:15": "十二月三日 八点十五分"], in: "zh")
    try recognizer.expectToRead(["ab 3.10.": "ab dritten Oktober"], in: "de")
    try recognizer.expectToRead(["2024. 10. 3.": "이천이십사년 시월 삼일"], in: "ko")
  }

  @Test func anAbbreviatedExpiryIsAMonthAndAYear() throws {
    try recognizer.expectToRead(["Exp. 03/29": "Exp. March twenty-nine"])
  }

  @Test func aCardsExpiryHasItsCentury() throws {
    try recognizer.expectToRead(["The card expires 11/28": "The card expires November twenty twenty-eight"])
  }

  @Test func aWeekdayShowsADottedDate() throws {
    try recognizer.expectToRead(["Montag, 03.11.": "Montag, dritter November"], in: "de")
  }

  @Test func aKoreanDayIsKnownByItsWeekday() throws {
    try recognizer.expectToRead(["3. 4.(화)": "삼월 사일 화요일"], in: "ko")
  }

  @Test func aShareAfterAWeekdayIsNone() throws {
    try recognizer.expectToLeave(["On Monday, 3/4 of us": "On Monday, three quarters of us"])
  }

  @Test func twoNumbersAgainstTheRegionsOrderAreNoDay() throws {
    try recognizer.expectToLeave(["TÜV 04/28": "TÜV null vier Schrägstrich achtundzwanzig"], in: "de")
  }
}
