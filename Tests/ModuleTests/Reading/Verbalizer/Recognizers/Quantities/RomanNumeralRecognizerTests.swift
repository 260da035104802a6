import Testing

@testable import Verbalizer

struct RomanNumeralRecognizerTests {
  private let recognizer = RomanNumeralRecognizer()

  @Test func theWordBeforeShowsItToBeOne() throws {
    try recognizer.expectToRead([
      "Chapter IX": "Chapter nine",
      "George VI": "George the sixth",
      "see part I": "see part one",
    ])
  }

  @Test func aPronounALetterOrAWordIsNone() throws {
    try recognizer.expectToLeave([
      "the part I like": "the part I like",
      "Appendix C": "Appendix C",
      "volume mix": "volume mix",
      "Section MD": "Section MD",
      "Volume CD 2": "Volume CD two",
    ])
  }

  @Test func aCenturyIsAnOrdinal() throws {
    try recognizer.expectToRead(["au XIVe siècle": "au quatorzième siècle"], in: "fr")
    try recognizer.expectToRead(["XIX век": "девятнадцатый век"], in: "ru")
  }

  @Test func aClearNumeralAfterANameNeedsNoCue() throws {
    try recognizer.expectToRead(["Rambo III": "Rambo three", "night xx": "night x x"])
    try recognizer.expectToRead(["Александр I правил": "Александр первый правил"], in: "ru")
    try recognizer.expectToRead(["III. Selim": "üçüncü Selim"], in: "tr")
    try recognizer.expectToLeave(["Start IV fluids": "Start IV fluids"])
  }

  @Test func anInitialAndAnArticleAreNone() throws {
    try recognizer.expectToLeave(["Pedro V. Silva": "Pedro V. Silva"], in: "pt")
    try recognizer.expectToLeave(["Paolo I tuoi": "Paolo I tuoi", "la II guerra": "la II guerra"], in: "it")
  }

  @Test func lettersThatNoRomanWouldWriteAreNone() throws {
    try recognizer.expectToLeave(["Section CDC": "Section CDC", "Chapter CMD": "Chapter CMD", "Part LXL": "Part LXL"])
  }
}
