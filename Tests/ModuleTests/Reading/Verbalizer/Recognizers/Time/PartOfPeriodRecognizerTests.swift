import Testing

@testable import Verbalizer

struct PartOfPeriodRecognizerTests {
  private let recognizer = PartOfPeriodRecognizer()

  @Test func openingTimesAreSoManyOfSoMany() throws {
    try recognizer.expectToRead(
      [
        "Livraison 6j/7": "Livraison six jours sur sept", "Garde 24 h/24": "Garde vingt-quatre heures sur vingt-quatre",
        "1 jour/7": "un jour sur sept",
      ], in: "fr")
  }

  @Test func aRateIsNone() throws {
    try recognizer.expectToLeave(["2 h/24 h": "deux heures barre oblique vingt-quatre heures"], in: "fr")
  }
}
