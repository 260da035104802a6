import Testing

@testable import Verbalizer

struct RangeRecognizerTests {
  private let recognizer = RangeRecognizer()

  @Test func aDashBetweenTwoOfAKindIsTo() throws {
    try recognizer.expectToRead([
      "3–5 kg": "three to five kilograms",
      "1991-1995": "nineteen ninety-one to nineteen ninety-five",
    ])
    try recognizer.expectToRead(["-9~-4℃": "负九到负四摄氏度"], in: "zh")
  }

  @Test func aDashThatLeansOnANumberIsItsSign() throws {
    try recognizer.expectToLeave(["10 -20": "ten minus twenty"])
  }

  @Test func marksThatMatchMakeARange() throws {
    try recognizer.expectToRead(["2月-4月": "二月到四月"], in: "zh")
    try recognizer.expectToLeave(["1月-8度": "一月负八度"], in: "zh")
  }

  @Test func aHyphenInANameOrAScoreIsNone() throws {
    try recognizer.expectToLeave(["Lost 4-2": "Lost four, two", "DIN 18-40": "DIN eighteen, forty"])
  }

  @Test func hoursNeedNotAscend() throws {
    try recognizer.expectToRead(["Open 10-4": "Open ten to four", "Sat 9-1": "Sat nine to one"])
    try recognizer.expectToLeave(["Day 2 - 8 km": "Day two - eight kilometers"])
  }

  @Test func hoursAfterAWeekdayAndACommaAreARange() throws {
    try recognizer.expectToRead(["Sat, 9-1": "Sat, nine to one"])
  }

  @Test func anAreaCodeStartsNone() throws {
    try recognizer.expectToLeave(["op 020 - 555 12": "op nul twee nul - vijfhonderdvijfenvijftig, twaalf"], in: "nl")
  }

  @Test func endsWithUnlikeUnitsAreTwoRemarks() throws {
    try recognizer.expectToLeave(["Charged 60% - 40 min left": "Charged sixty percent - forty minutes left"])
    try recognizer.expectToRead(["5 kg - 8 kg": "five kilograms to eight kilograms"])
  }

  @Test func theResultOfAMatchIsNone() throws {
    try recognizer.expectToLeave(["We lost 1-3, sadly": "We lost one, three, sadly"])
  }

  @Test func aLinkThatWouldClashWithAPrepositionIsAPause() throws {
    try recognizer.expectToLeave(["tra 3-4 giorni": "tra tre, quattro giorni"], in: "it")
    try recognizer.expectToLeave(["через 5-7 минут": "через пять, семь минут"], in: "ru")
    try recognizer.expectToRead(["da 3-4 giorni": "da tre a quattro giorni"], in: "it")
  }
}
