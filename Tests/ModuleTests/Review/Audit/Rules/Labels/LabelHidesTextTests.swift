import Testing

@testable import Audit

struct LabelHidesTextTests {
  private let rule = LabelHidesText()

  private func button(_ label: String, showing text: String) -> String {
    #"{"label": "\#(label)", "traits": "button", "shownText": "\#(text)"}"#
  }

  @Test func theNameHasTheWordsThatAreShown() throws {
    try rule.expectToFindFault(in: button("Confirm", showing: "Water now"))
  }

  @Test func caseAndPicturesDoNotCount() throws {
    try rule.expectToPass(button("Water now, all beds", showing: "WATER NOW!"))
    try rule.expectToPass(button("Close", showing: "X"))
    try rule.expectToPass(button("Return", showing: "arrow_back"))
  }
}
