import Testing

@testable import Verbalizer

struct SymbolRecognizerTests {
  private let recognizer = SymbolRecognizer()

  @Test func anOperatorOrALoneMarkIsNamed() throws {
    try recognizer.expectToRead(["a != b": "a not equal to b", "?": "question mark"])
  }

  @Test func anIconIsNamedOnlyIfItIsAllThereIs() throws {
    try recognizer.expectToRead(["\u{F015}": "icon", "\u{F015} Home": "Home"])
  }

  @Test func punctuationStaysForItsPause() throws {
    try recognizer.expectToLeave(["Ready, then?": "Ready, then?"])
  }

  @Test func someLanguagesSayNoSlashBetweenWords() throws {
    try recognizer.expectToRead(["ein/aus": "ein aus"], in: "de")
  }

  @Test func aMarkInAListOfMarksIsNamed() throws {
    try recognizer.expectToRead(["use ? # or %": "use question mark? hash or percent"])
  }

  @Test func aQuotedMarkIsNamed() throws {
    try recognizer.expectToRead(["it lacks ',' here": "it lacks 'comma' here"])
  }

  @Test func theBracketsOfAnAddressCompareNothing() throws {
    try recognizer.expectToRead([
      "Jo <jo@example.org> wrote": "Jo, jo at example dot org, wrote", "a <b": "a less than b",
    ])
  }

  @Test func aSlashBeforeOneLetterIsHeard() throws {
    try recognizer.expectToRead(["GiB/s": "Gi B ukośnik s"], in: "pl")
  }

  @Test func aFootnoteStandsApart() throws {
    try recognizer.expectToRead(["ice[2]": "ice, two]"])
  }

  @Test func theMarkOfARemovedLineIsHeard() throws {
    try recognizer.expectToRead(["-    colour red": "dash colour red"])
  }

  @Test func aMarkThatOnlyPartsTwoNumbersIsNotNamed() throws {
    try recognizer.expectToRead(["Lap 1'23": "Lap one, twenty-three"])
    try recognizer.expectToRead(
      [
        "ok. 18.45": "ok. osiemnaście czterdzieści pięć", "do 14.10": "do czternaście kropka dziesięć",
        "12.40 GiB": "dwanaście kropka czterdzieści Gi B",
      ], in: "pl")
  }

  @Test func angleBracketsAroundAWordAreNoComparison() throws {
    try recognizer.expectToRead(["stopped in <main> again": "stopped in, main, again"])
  }

  @Test func aSymbolBetweenTwoQuotedWordsStandsApart() throws {
    try recognizer.expectToRead(["for 'ann'@'shed'": "for 'ann' at 'shed'"])
  }
}
