import Testing

@testable import Verbalizer

struct PostcodeRecognizerTests {
  private let recognizer = PostcodeRecognizer()

  @Test func aPostcodeIsSpelt() throws {
    try recognizer.expectToRead([
      "Austin, TX 78701": "Austin, TX seven eight seven zero one", "York YO1 7HH": "York Y O one, seven H H",
    ])
  }

  @Test func whatOnlyHasItsShapeIsNone() throws {
    try recognizer.expectToLeave([
      "Sales, UK 31000": "Sales, UK thirty-one thousand", "M2 8GB": "M two, eight gigabytes",
      "A4 5PM": "A four, five PM",
    ])
  }

  @Test func digitsInAnAddressAreOne() throws {
    try recognizer.expectToRead(["Via Verde 8, 20121 Milano": "Via Verde otto, due zero uno due uno Milano"], in: "it")
    try recognizer.expectToLeave(["Gestern, 12500 Gäste": "Gestern, zwölftausendfünfhundert Gäste"], in: "de")
  }

  @Test func aDutchOnesLettersAreNoUnit() throws {
    try recognizer.expectToRead(
      ["Dorpstraat 4, 3512 KB Utrecht": "Dorpstraat vier, drie vijf een twee, K B Utrecht"], in: "nl")
  }

  @Test func frenchSaysOneAsANumberAsItDoesATrains() throws {
    try recognizer.expectToLeave(
      [
        "8 rue Verte, 31200 Toulouse": "huit rue Verte, trente-et-un mille deux cents Toulouse",
        "TER 8412": "TER huit mille quatre cent douze",
      ], in: "fr")
  }
}
