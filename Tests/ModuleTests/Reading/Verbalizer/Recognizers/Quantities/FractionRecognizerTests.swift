import Testing

@testable import Verbalizer

struct FractionRecognizerTests {
  private let recognizer = FractionRecognizer()

  @Test func aFractionTakesItsUnit() throws {
    try recognizer.expectToRead([
      "1 3/4 lbs": "one and three quarters pounds",
      "⅔": "two thirds",
      "1/2 tsp": "one half teaspoon",
    ])
  }

  @Test func aStepIsNoFraction() throws {
    try recognizer.expectToLeave(["Step 1/3": "Step one of three"])
  }

  @Test func beforeItsNounItIsOneInAnyLanguage() throws {
    try recognizer.expectToRead(["1/2 taza": "media taza", "3/4 de litro": "tres cuartos de litro"], in: "es")
    try recognizer.expectToLeave(["1/2": "uno de dos"], in: "es")
  }

  @Test func aMixedNumberMayBeTheSecondOfTwoMeasures() throws {
    try recognizer.expectToRead(["cup/1½oz": "cup slash one and a half ounces"])
  }

  @Test func aHyphenCanJoinAWholeToItsFraction() throws {
    try recognizer.expectToRead(["2-1/2 tsp": "two and a half teaspoons"])
  }
}
