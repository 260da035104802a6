import Testing

@testable import Verbalizer

struct CounterRecognizerTests {
  private let recognizer = CounterRecognizer()

  @Test func soManyOfSoMany() throws {
    try recognizer.expectToRead([
      "7/12": "seven of twelve",
      "Step 1/3": "Step one of three",
      "4/8 GB": "four of eight gigabytes",
    ])
  }

  @Test func noPartIsLargerThanItsWhole() throws {
    try recognizer.expectToLeave(["24/7": "twenty-four slash seven"])
  }

  @Test func twoNumbersAmongWordsAreNoShare() throws {
    try recognizer.expectToLeave([
      "weeks 18/19": "weeks eighteen slash nineteen", "ships in 12/36 h": "ships in twelve slash thirty-six hours",
      "Mill Road 7/15": "Mill Road seven slash fifteen",
    ])
    try recognizer.expectToRead(["Page 18/19": "Page eighteen of nineteen"])
  }

  @Test func whatCouldBeADayInASentenceIsSaidAsWritten() throws {
    try recognizer.expectToLeave(["back on 5/9": "back on five slash nine", "Fri 10/17": "Friday, October seventeenth"])
  }

  @Test func twoLengthsOfTimeCountNothing() throws {
    try recognizer.expectToLeave(["entro 12/36 ore": "entro dodici barra trentasei ore"], in: "it")
  }

  @Test func twoStrengthsOrAnEvenSplitAreNone() throws {
    try recognizer.expectToLeave([
      "Take codeine 8/500 mg": "Take codeine eight slash five hundred milligrams",
      "We went 50/50": "We went fifty slash fifty",
    ])
    try recognizer.expectToRead(["Storage 12/64 GB": "Storage twelve of sixty-four gigabytes"])
  }
}
