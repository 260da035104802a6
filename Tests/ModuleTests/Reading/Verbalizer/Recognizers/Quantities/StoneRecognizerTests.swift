import Testing

@testable import Verbalizer

struct StoneRecognizerTests {
  private let recognizer = StoneRecognizer()

  @Test func aWrongSuffixOrPoundsAfterItShowAWeight() throws {
    try recognizer.expectToRead(
      ["About 12st.": "About twelve stone.", "21st 4lb": "twenty-one stone four pounds"], in: "en-GB")
  }

  @Test func anOrdinalAndASlipOfOneAreNone() throws {
    try recognizer.expectToLeave(["21st": "twenty-first", "22st birthday": "twenty-two st birthday"])
  }
}
