import Testing

@testable import Verbalizer

struct MeasureRecognizerTests {
  private let recognizer = MeasureRecognizer()

  @Test func aUnitAgreesWithItsNumber() throws {
    try recognizer.expectToRead([
      "1 ft": "one foot",
      "60 km/h": "sixty kilometers per hour",
      "-3°C": "minus three degrees Celsius",
      "3.4M views": "three point four million views",
    ])
  }

  @Test func whatMayBeNoUnitIsLeftAsWritten() throws {
    try recognizer.expectToLeave(["5m": "five m", "2 in stock": "two in stock", "Seat 14B": "Seat fourteen B"])
  }

  @Test func aSingleLetterIsAUnitOnlyWithSupport() throws {
    try recognizer.expectToRead([
      "3L of milk": "three liters of milk", "1.5L": "one point five liters", "Fat 12g": "Fat twelve grams",
    ])
    try recognizer.expectToLeave(["Boarding 27L": "Boarding twenty-seven L", "No 3g here": "No three g here"])
    try recognizer.expectToLeave(["8L": "eight L"], under: "Seat")
  }

  @Test func aCompactNumberIsReadAsItsLocaleWritesIt() throws {
    try recognizer.expectToRead(["310M": "three hundred ten million", "Won 4K": "Won four thousand"])
    try recognizer.expectToRead(["3.2L likes": "three point two lakh likes"], in: "en-IN")
    try recognizer.expectToRead(["1 k avis": "mille avis", "7 M": "sept millions"], in: "fr")
    try recognizer.expectToRead(["4 B": "dört bin"], in: "tr")
  }

  @Test func eachCountTakesItsOwnPlural() throws {
    try recognizer.expectToRead(
      ["21 м": "двадцать один метр", "23 м": "двадцать три метра", "12 м": "двенадцать метров"], in: "ru")
    try recognizer.expectToRead(["22 kcal": "dwadzieścia dwie kilokalorie"], in: "pl")
    try recognizer.expectToRead(["٢ كم": "كيلومتران", "٧ كم": "7 كيلومترات"], in: "ar")
    try recognizer.expectToRead(["9°C": "섭씨 구도"], in: "ko")
  }

  @Test func aLetterThatStartsAWordOrGradesSomethingIsNone() throws {
    try recognizer.expectToLeave([
      "4 t-shirts": "four t-shirts", "14K gold": "fourteen K gold", "3000K": "three thousand K",
    ])
    try recognizer.expectToLeave(["en 8 K": "en huit K"], in: "fr")
  }

  @Test func aLetterBesideAgoIsNoLengthOrWeight() throws {
    try recognizer.expectToLeave(["3g geleden": "drie g geleden"], in: "nl")
    try recognizer.expectToRead(["dans 300 m": "dans trois cents mètres"], in: "fr")
  }

  @Test func westAndAPintAreNoUnits() throws {
    try recognizer.expectToLeave(["12 W Elm": "twelve W Elm"])
    try recognizer.expectToLeave(["2pt": "two pt"], in: "en-GB")
  }

  @Test func aCodeThatEndsInACapitalIsNoMeasure() throws {
    try recognizer.expectToLeave(["It is 1383L": "It is one thousand three hundred and eighty-three L"], in: "en-GB")
  }

  @Test func aRaceIsNoThousand() throws {
    try recognizer.expectToLeave(["He won the 15K": "He won the fifteen K"])
  }

  @Test func aFormsLetterIsNoUnit() throws {
    try recognizer.expectToLeave(["your 2021 W-4": "your two thousand twenty-one W-four"])
  }

  @Test func anAgeInAListingIsNoLength() throws {
    try recognizer.expectToLeave(["(hazır) 12m": "(hazır) on iki m"], in: "tr")
    try recognizer.expectToRead(["Cavo 2m": "Cavo due metri"], in: "it")
  }

  @Test func memoryIsNoMillions() throws {
    try recognizer.expectToLeave(["64Mi": "sessenta e quatro Mi"], in: "pt-BR")
  }

  @Test func aFlatIsNoLength() throws {
    try recognizer.expectToLeave(["adres 7 m. 2": "adres siedem m. dwa"], in: "pl")
  }

  @Test func aLetterThatStartsSomethingElseIsNoUnit() throws {
    try recognizer.expectToLeave([
      "Jeans 34W, blue": "Jeans thirty-four W, blue", "Add 2 t salt": "Add two t salt",
      "8.1m people": "eight point one m people",
    ])
    try recognizer.expectToLeave(["Groep 3 t/m 6": "Groep drie tot en met zes"], in: "nl")
    try recognizer.expectToLeave(["90 л.с.": "девяносто л.с."], in: "ru")
  }
}
