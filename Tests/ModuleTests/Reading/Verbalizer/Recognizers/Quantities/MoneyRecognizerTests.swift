import Testing

@testable import Verbalizer

struct MoneyRecognizerTests {
  private let recognizer = MoneyRecognizer()

  @Test func anAmountHasMinorUnitsMagnitudesAndRates() throws {
    try recognizer.expectToRead([
      "£1.01": "one pound and one penny",
      "€2.5bn": "two point five billion euros",
      "$1.239": "one point two three nine dollars",
      "$9/mo": "nine dollars per month",
      "$2-3M": "two to three million dollars",
    ])
  }

  @Test func aDebtIsHeardAsOne() throws {
    try recognizer.expectToRead(["($4.00)": "minus four dollars", "$-0.30": "minus thirty cents"])
  }

  @Test func anAmountIsNeverScaledOrNegatedByMistake() throws {
    try recognizer.expectToRead(["$8 T-shirt": "eight dollars T-shirt", "Large ($2)": "Large (two dollars)"])
  }

  @Test func eachLanguageHasItsOwnSeparatorsAndAgreement() throws {
    try recognizer.expectToRead(["¥3.20": "三点二零元", "¥3-4万": "三到四万元"], in: "zh")
    try recognizer.expectToRead(["1.201,50 €": "eintausendzweihundertein Euro fünfzig Cent"], in: "de")
    try recognizer.expectToRead(["2 000 000 €": "deux millions d'euros"], in: "fr")
    try recognizer.expectToRead(["21 €": "veintiún euros"], in: "es")
  }

  @Test func aLanguageWithNoFileLeavesItToTheEngine() throws {
    try recognizer.expectToLeave(["-1.250,5 € 12:30": "-1.250,5 € 12:30"], in: "it")
  }
}
