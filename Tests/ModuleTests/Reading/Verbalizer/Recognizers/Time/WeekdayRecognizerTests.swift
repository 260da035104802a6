import Testing

@testable import Verbalizer

struct WeekdayRecognizerTests {
  private let recognizer = WeekdayRecognizer()

  @Test func aWeekdayAfterItsDateIsSaidInFull() throws {
    try recognizer.expectToRead(["2 Mart Pzt": "iki Mart Pazartesi"], in: "tr")
    try recognizer.expectToRead(["3월 2일 (월)": "삼 월 이 일 월요일"], in: "ko")
  }

  @Test func aNameAfterADateIsNone() throws {
    try recognizer.expectToLeave(["May 5 Sun Valley": "May fifth Sun Valley"])
  }
}
