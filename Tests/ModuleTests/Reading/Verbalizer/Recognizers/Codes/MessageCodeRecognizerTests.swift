import Testing

@testable import Verbalizer

struct MessageCodeRecognizerTests {
  private let recognizer = MessageCodeRecognizer()

  @Test func theCueCanStandAnywhere() throws {
    try recognizer.expectToRead([
      "58392 is your Fernway sign-in code": "five eight three nine two is your Fernway sign-in code",
      "Type 4471 at the gate. Keep this PIN safe.": "Type four four seven one at the gate. Keep this PIN safe.",
      "Your code for the $5 top-up is 2047.": "Your code for the five dollars top-up is two zero four seven.",
      "F-902 114 is your Fernway code": "F, nine zero two, one one four is your Fernway code",
    ])
    try recognizer.expectToRead(
      ["7741 ist Ihr Fernway-Zugangscode": "sieben sieben vier eins ist Ihr Fernway-Zugangscode"], in: "de")
  }

  @Test func numbersThatAreExplainedDoNotCompete() throws {
    try recognizer.expectToRead([
      "5582 is the OTP for $1200 on card 7305":
        "five five eight two is the OTP for one thousand two hundred dollars on card seven three zero five"
    ])
  }

  @Test func aPickupCodeIsNoDate() throws {
    try recognizer.expectToRead(["凭6-2-2019到驿站取件": "凭六，二，二零幺九到驿站取件"], in: "zh")
  }

  @Test func itLeavesWhatIsInDoubt() throws {
    try recognizer.expectToLeave([
      "Type 4471 for a code, or type 4472":
        "Type four thousand four hundred seventy-one for a code, or type four thousand four hundred seventy-two",
      "The source code grew by 4471": "The source code grew by four thousand four hundred seventy-one",
      "A new code. 4471 people wait.": "A new code. four thousand four hundred seventy-one people wait.",
      "Use code LEEK20 to save 4471": "Use code L E E K, two zero to save four thousand four hundred seventy-one",
      "The code spread in 1844": "The code spread in eighteen forty-four",
      "Keep your PIN safe. You paid 4512 to Ivy.":
        "Keep your PIN safe. You paid four thousand five hundred twelve to Ivy.",
      "The code has 25431 stars": "The code has twenty-five thousand four hundred thirty-one stars",
      "My code fails when n is 10000": "My code fails when n is ten thousand",
      "The PIN changed in 2019": "The PIN changed in twenty nineteen",
    ])
  }

  @Test func aLongTextIsNoMessage() throws {
    let text = "Enter 4471 first, " + String(repeating: "and then more words ", count: 50) + "about a code"
    #expect(try spoken(text).hasPrefix("Enter four thousand"))
  }
}
