import Testing

@testable import Verbalizer

struct OrdinalRecognizerTests {
  private let recognizer = OrdinalRecognizer()

  @Test func aSuffixMakesAnOrdinal() throws {
    try recognizer.expectToRead(["102nd": "one hundred second"])
  }

  @Test func aWordAfterASpaceIsNoSuffix() throws {
    try recognizer.expectToLeave(["2 nd": "two nd"])
  }

  @Test func itsMarkOrItsWordsGiveItsForm() throws {
    try recognizer.expectToRead(["1ère année": "première année"], in: "fr")
    try recognizer.expectToRead(["1.er premio": "primer premio", "4.ª vez": "cuarta vez"], in: "es")
    try recognizer.expectToRead(
      ["2. Etage": "zweite Etage", "beim 4. Anlauf": "beim vierten Anlauf", "das 7. Kind": "das siebte Kind"], in: "de")
  }

  @Test func aDotThatEndsASentenceOrNumbersAListIsNone() throws {
    try recognizer.expectToLeave(["Es sind 4. Danach": "Es sind vier. Danach", "1. Name": "eins. Name"], in: "de")
  }

  @Test func aRaisedCircleIsAnOrdinalOnlyWithSupport() throws {
    try recognizer.expectToRead(["2° piano": "secondo piano"], in: "it")
    try recognizer.expectToLeave(["fuori 2°": "fuori due gradi"], in: "it")
    try recognizer.expectToLeave(["Mañana 28º": "Mañana veintiocho º"], in: "es")
  }

  @Test func aDotBeforeAnotherMarkEndsNoSentence() throws {
    try recognizer.expectToRead(["Glückwunsch zum 60., Opa!": "Glückwunsch zum sechzigsten, Opa!"], in: "de")
    try recognizer.expectToLeave(["Ich nehme die 5.": "Ich nehme die fünf."], in: "de")
  }

  @Test func aNounAfterTheMarkShowsAnOrdinal() throws {
    try recognizer.expectToRead(["15º colocado": "décimo quinto colocado"], in: "pt")
  }
}
