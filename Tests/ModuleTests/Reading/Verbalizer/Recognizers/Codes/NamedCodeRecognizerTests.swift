import Testing

@testable import Verbalizer

struct NamedCodeRecognizerTests {
  private let recognizer = NamedCodeRecognizer()

  @Test func aLabelOrTheWordsNearbyMakeACode() throws {
    try recognizer.expectToRead(["305118": "three zero five, one one eight"], under: "Login code")
    try recognizer.expectToRead([
      "Your PIN for Acme is 4821.": "Your PIN for Acme is four eight two one.",
      "9035 is your code": "nine zero three five is your code",
      "Ticket #K4-77B": "Ticket number K four, seven seven B",
    ])
  }

  @Test func aVerbAfterACodeIsNoPlural() throws {
    try recognizer.expectToRead([
      "PIN 4821 unlocks it": "PIN four eight two one unlocks it",
      "Ticket 30417 closes today": "Ticket three zero four one seven closes today",
    ])
    try recognizer.expectToLeave(["Order 1250 pots": "Order one thousand two hundred fifty pots"])
    try recognizer.expectToLeave(["Order 12005 items": "Order twelve thousand five items"])
  }

  @Test func eachLanguageHasItsOwnCuesAndDigits() throws {
    try recognizer.expectToRead(["取件码 1701": "取件码 幺七零幺"], in: "zh")
    try recognizer.expectToRead(["305118": "3 0 5, 1 1 8"], under: "Kod", in: "sv")
    try recognizer.expectToRead(["Заказ №50417": "Заказ номер пять ноль четыре один семь"], in: "ru")
  }

  @Test func anAmountStaysAnAmount() throws {
    try recognizer.expectToLeave(["305118": "three hundred five thousand one hundred eighteen"], under: "Followers")
    try recognizer.expectToLeave(["4000": "four thousand"], under: "Lines of code")
    try recognizer.expectToLeave(["Order total: 1250": "Order total: one thousand two hundred fifty"])
    try recognizer.expectToLeave(["Valid for 120 seconds": "Valid for one hundred twenty seconds"], under: "Code")
  }

  @Test func theHashOfADoorsCodeIsAKey() throws {
    try recognizer.expectToRead(["Door code is #2090": "Door code is hash two zero nine zero"])
  }

  @Test func aWordInACodeIsNotBrokenUp() throws {
    try recognizer.expectToRead(["Use code BULB20": "Use code B U L B, two zero"])
  }
}
