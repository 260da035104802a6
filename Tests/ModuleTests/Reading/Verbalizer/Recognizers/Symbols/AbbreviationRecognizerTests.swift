import Testing

@testable import Verbalizer

struct AbbreviationRecognizerTests {
  private let recognizer = AbbreviationRecognizer()

  @Test func aListedOneIsWrittenOut() throws {
    try recognizer.expectToRead(["nuts, e.g. pecans": "nuts, for example pecans", "No. 8": "number eight"])
  }

  @Test func aWordThatEndsASentenceIsNone() throws {
    try recognizer.expectToLeave(["Say no.": "Say no."])
  }

  @Test func oneWithCapitalsMustHaveThem() throws {
    try recognizer.expectToRead(["up MoM": "up month over month", "FY24": "fiscal year twenty-four"])
    try recognizer.expectToLeave(["Thanks, Mom!": "Thanks, Mom!"])
  }

  @Test func oneWithADotInsideIsNoAddress() throws {
    try recognizer.expectToRead(["la prof.ssa Neri": "la professoressa Neri"], in: "it")
  }

  @Test func theLetterBeforeAnAmpersandIsNoArticle() throws {
    try recognizer.expectToRead(["Gates A & C": "Gates A and C"])
  }

  @Test func theLetterAAfterANumberIsSpelt() throws {
    try recognizer.expectToRead(["Flat 6A is let": "Flat six A is let"])
  }
}
