import Testing

@testable import Verbalizer

struct NamedDateRecognizerTests {
  private let recognizer = NamedDateRecognizer()

  @Test func aDateKeepsItsOrder() throws {
    try recognizer.expectToRead(["Tue, 4 Feb": "Tuesday, the fourth of February"])
  }

  @Test func aVerbIsNoMonth() throws {
    try recognizer.expectToLeave(["5 may be": "five may be"])
  }

  @Test func aWeekdayNeedsADateAfterIt() throws {
    try recognizer.expectToLeave(["Mon $/5": "Mon dollar slash five"])
  }

  @Test func aRunOfDaysSharesItsMonth() throws {
    try recognizer.expectToRead(["Jun 2 – 6, 2027": "June second to sixth, twenty twenty-seven"])
    try recognizer.expectToRead(["vom 2.–6. Juni": "vom zweiten bis sechsten Juni"], in: "de-CH")
  }

  @Test func aMonthTakesTheFormThatItsDayCallsFor() throws {
    try recognizer.expectToRead(
      ["до 3 марта": "до третьего марта", "март 2020 г.": "март две тысячи двадцатого года"], in: "ru")
  }

  @Test func aHouseNumberAfterAMonthIsNoDay() throws {
    try recognizer.expectToLeave(["Piazza IV Novembre 7": "Piazza IV Novembre sette"], in: "it")
  }
}
