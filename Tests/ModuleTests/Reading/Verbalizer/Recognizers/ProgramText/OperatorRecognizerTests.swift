import Testing

@testable import Verbalizer

struct OperatorRecognizerTests {
  private let recognizer = OperatorRecognizer()

  @Test func aMarkThatChangesTheMeaningIsSaid() throws {
    try recognizer.expectToRead([
      "rm -rf x": "rm dash rf x", "end = len - 2": "end equals len minus two",
      "if (!done) {": "if (exclamation mark done) {", "ls | wc": "ls bar wc",
    ])
  }

  @Test func aHyphenInANameOrInProseIsNot() throws {
    try recognizer.expectToLeave(["git cherry-pick": "git cherry-pick", "Yes - no!": "Yes - no!"])
  }

  @Test func aListOfPathsKeepsItsColons() throws {
    try recognizer.expectToRead([#"P="$A:$B""#: #"P equals"dollar A colon dollar B""#])
  }
}
