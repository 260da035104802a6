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

  @Test func theRegionSaysWhatASignMeans() throws {
    try recognizer.expectToRead(["$80": "ochenta pesos", "US$80": "ochenta dólares"], in: "es-MX")
    try recognizer.expectToRead(["$80": "ochenta dólares"], in: "es")
    try recognizer.expectToRead(["Fr. 20.–": "zwanzig Franken"], in: "de-CH")
  }

  @Test func itsNameAgreesWithTheAmount() throws {
    try recognizer.expectToRead(["300 £": "trescientas libras"], in: "es")
    try recognizer.expectToRead(["-3,02 ₽": "минус три рубля две копейки", "2 млн ₽": "два миллиона рублей"], in: "ru")
  }

  @Test func aCodeThatIsAlsoAWordNeedsAnAmountWrittenAsMoney() throws {
    try recognizer.expectToRead(["PHP 1,200": "one thousand two hundred Philippine pesos"])
    try recognizer.expectToLeave(["PHP 8.3": "PHP eight point three", "TRY 2 more": "TRY two more"])
  }

  @Test func aLanguageWithNoFileLeavesItsNameToTheEngine() throws {
    try recognizer.expectToLeave(["-1.250,5 € 12:30": "minus 1250,5 € 12:30"], in: "da")
  }

  @Test func aCreditIsNoCrore() throws {
    try recognizer.expectToRead(
      [
        "INR 740.00 CR": "seven hundred and forty rupees CR", "Rs 90 Cr to a/c": "ninety rupees Cr to a slash c",
        "Balance ₹9.5 Cr": "Balance nine point five crore rupees",
      ], in: "en-IN")
  }

  @Test func aCodeGoesWithTheNumberThatItPrices() throws {
    try recognizer.expectToRead([
      "Line 2 EUR 9.00": "Line two nine euros", "USD 4 CAD 6": "four US dollars six Canadian dollars",
    ])
    try recognizer.expectToLeave(["7 CAD drawings": "seven CAD drawings"])
  }

  @Test func aCodeOutranksItsSignAndNeedsNoSpace() throws {
    try recognizer.expectToRead([
      "NZD$7": "seven New Zealand dollars", "Avl.Bal:EUR12.50": "Avl dot Bal: twelve euros and fifty cents",
    ])
    try recognizer.expectToLeave(["QQQ$7": "QQQ dollar seven"])
  }

  @Test func centsCanFollowTheEuroSign() throws {
    try recognizer.expectToRead(["4€50": "quatre euros et cinquante centimes"], in: "fr")
  }

  @Test func lakhsAYearHaveNoPaise() throws {
    try recognizer.expectToLeave(["pays ₹6.5 LPA": "pays indian rupee six point five LPA"], in: "en-IN")
  }

  @Test func aMagnitudeMayFollowAHyphen() throws {
    try recognizer.expectToRead(["a $40-million bridge": "a forty million dollars bridge"])
  }

  @Test func aYearLeavesTheSignToTheAmountAfterIt() throws {
    try recognizer.expectToRead(["in 2019 € 12,-": "in tweeduizendnegentien, twaalf euro"], in: "nl")
  }

  @Test func theFirstLetterOfAnAbbreviationIsNoMagnitude() throws {
    try recognizer.expectToRead(["$80.00 M.N.": "ochenta pesos moneda nacional"], in: "es-MX")
  }

  @Test func aPriceThatLooksLikeAYearKeepsItsSign() throws {
    try recognizer.expectToRead(["2000 € 3 fois": "deux mille euros trois fois"], in: "fr")
  }

  @Test func aMagnitudeOutlivesAMissingSpace() throws {
    try recognizer.expectToRead(["$40K.Apply": "forty thousand dollars.Apply"])
  }

  @Test func aCurrencyWithAnEndingStaysAsItIsWritten() throws {
    try recognizer.expectToLeave(["80 TL'den az": "seksen TL'den az"], in: "tr")
  }

  @Test func aCurrencyIsSaidOnceAndAfterItsMagnitudes() throws {
    try recognizer.expectToRead(["$4.5MM": "four point five million dollars", "BTC $900": "BTC nine hundred dollars"])
    try recognizer.expectToRead(["Rs 2 lakh crore": "two lakh crore rupees"], in: "en-IN")
    try recognizer.expectToRead(["$80 pesos": "ochenta pesos"], in: "es-MX")
  }

  @Test func aPriceDoesNotRunOnFromADate() throws {
    try recognizer.expectToRead([
      "from 3/2/2026 $150": "from March second, twenty twenty-six, one hundred fifty dollars"
    ])
  }

  @Test func aStatementsDebitsKeepTheirMinus() throws {
    try recognizer.expectToRead([
      "- $8.00 Seed shop": "minus eight dollars Seed shop", "Balance: $12-": "Balance: minus twelve dollars",
    ])
  }
}
