import Testing

@testable import Verbalizer

struct PrimeRecognizerTests {
  private let recognizer = PrimeRecognizer()

  @Test func aScreenOrADimensionShowsInches() throws {
    try recognizer.expectToRead([#"Laptop, 15.6""#: "Laptop, fifteen point six inches"])
    try recognizer.expectToRead([#"4" x 6""#: "four inches x six inches"])
    try recognizer.expectToRead([#"Monitor de 27" curvo"#: "Monitor de veintisiete pulgadas curvo"], in: "es")
  }

  @Test func whereThereAreNoFeetOneMarkIsMinutes() throws {
    try recognizer.expectToRead(["Cuire 20' à feu doux": "Cuire vingt minutes à feu doux"], in: "fr")
  }

  @Test func theEndOfAQuotationIsNone() throws {
    try recognizer.expectToLeave([#"The TV said "press 5" twice"#: #"The TV said "press five" twice"#])
  }

  @Test func withoutSupportTheMarkStays() throws {
    try recognizer.expectToLeave([#"Pausa di 30""#: #"Pausa di trenta""#], in: "it")
    try recognizer.expectToLeave(["Rete al 12'": "Rete al dodici'"], in: "it")
    try recognizer.expectToLeave(["Goal, 88'": "Goal, eighty-eight'"])
  }
}
