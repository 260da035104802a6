import Testing

@testable import Verbalizer

struct TelephoneRecognizerTests {
  private let recognizer = TelephoneRecognizer()

  @Test func aNumberKeepsItsGroups() throws {
    try recognizer.expectToRead([
      "+44 20 7946 0011": "plus four four, two zero, seven nine four six, zero zero one one",
      "(303) 555-0188 x7": "three zero three, five five five, zero one eight eight, extension seven",
    ])
  }

  @Test func aRangeIsNone() throws {
    try recognizer.expectToLeave(["500-1500": "five hundred to one thousand five hundred"])
  }

  @Test func aRunOfPagesOrSeatsIsNone() throws {
    try recognizer.expectToLeave([
      "Pages 201-1003": "Pages two hundred one to one thousand three",
      "Seats 201 202 203": "Seats two hundred one, two hundred two, two hundred three",
    ])
  }

  @Test func aSlashOrAnAbbreviationDoesNotHideOne() throws {
    try recognizer.expectToRead(["089/765432": "null acht neun, sieben sechs fünf, vier drei zwei"], in: "de")
    try recognizer.expectToRead(["Tel. 611 222 333": "Tel. seis uno uno, dos dos dos, tres tres tres"], in: "es")
  }

  @Test func frenchNumbersAreSaidInPairs() throws {
    try recognizer.expectToRead(["01 20 30 05 12": "zéro un, vingt, trente, zéro cinq, douze"], in: "fr")
  }
}
