import Testing

@testable import Verbalizer

struct CodeShapeRecognizerTests {
  private let recognizer = CodeShapeRecognizer()

  @Test func someShapesCanOnlyBeCodes() throws {
    try recognizer.expectToRead([
      "#0AF": "hash zero A F",
      "9f86d08": "nine f eight, six d zero eight",
    ])
  }

  @Test func aRankOrAWordOfHexadecimalLettersIsNone() throws {
    try recognizer.expectToLeave(["#1": "number one", "facade": "facade"])
  }

  @Test func aLongRunOfDigitsIsAReferenceUnlessItCounts() throws {
    try recognizer.expectToRead(["UTR 50981273": "UTR five zero nine eight, one two seven three"])
    try recognizer.expectToLeave([
      "Population 10000001": "Population ten million one", "about 25000000": "about twenty-five million",
    ])
  }

  @Test func aShorterOneIsAfterAnAcronymOrWhereItCountsNothing() throws {
    try recognizer.expectToRead([
      "Text JOIN 7312": "Text JOIN seven three one two", "Bus No. 40718": "Bus number four zero seven one eight",
      "Pune 411038": "Pune four one one, zero three eight",
    ])
    try recognizer.expectToLeave([
      "CES 2027": "CES two thousand twenty-seven",
      "Sold 411038 units": "Sold four hundred eleven thousand thirty-eight units",
    ])
  }

  @Test func groupsThatAreNoRangeOrAmountAreOne() throws {
    try recognizer.expectToRead([
      "Pkg 5521 8830 1147": "Pkg five five two one, eight eight three zero, one one four seven",
      "See 71-3092114": "See seven one, three zero nine, two one one four",
    ])
    try recognizer.expectToLeave(["1200-1500": "one thousand two hundred to one thousand five hundred"])
  }

  @Test func aRangeOfNumberedNamesIsNoCode() throws {
    try recognizer.expectToLeave(["Shut B12-B14": "Shut B twelve-B fourteen"])
  }

  @Test func anIBANIsSaidByItsGroups() throws {
    try recognizer.expectToRead([
      "NL20 INGB 0001 2345 67 now": "N L two zero, I N G B, zero zero zero one, two three four five, six seven now"
    ])
  }
}
