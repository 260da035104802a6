import Testing

@testable import Verbalizer

struct MaskedDigitsRecognizerTests {
  private let recognizer = MaskedDigitsRecognizer()

  @Test func onlyTheTailIsRead() throws {
    try recognizer.expectToRead(["Visa **** 1881": "Visa ending in one eight eight one"])
  }

  @Test func afterAnAccountAnyMarkIsAMask() throws {
    try recognizer.expectToRead([
      "Savings ...2207": "Savings ending in two two zero seven", "acct x4417": "acct ending in four four one seven",
    ])
    try recognizer.expectToLeave(["Checking...250": "Checking... two hundred fifty"])
    try recognizer.expectToLeave(["Loading...2207": "Loading... two thousand two hundred seven"])
  }

  @Test func aProductIsNoMask() throws {
    try recognizer.expectToLeave(["2 * 1200": "two times one thousand two hundred"])
  }

  @Test func aShortMaskOrOneAfterSeveralGroupsIsOne() throws {
    try recognizer.expectToRead([
      "Paid by XX8120": "Paid by ending in eight one two zero",
      "31-77***-05": "three one, seven seven, ending in zero five",
    ])
    try recognizer.expectToLeave(["**1200 plan**": "star star one thousand two hundred plan star star"])
  }
}
