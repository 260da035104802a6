import Testing

@testable import Audit

struct UnannouncedScreenTests {
  private let rule = UnannouncedScreen()
  private let shed =
    #"{"label": "Rake"}, {"label": "Hoe"}, {"id": "dig", "label": "Dig", "traits": "button"}, {"label": "Twine"}"#
  private let start = Garden.event("screenChanged", #"{"label": "Pea"},"# + Garden.beds, target: "dig") + Garden.wait

  @Test func anotherScreenMustBeAnnounced() throws {
    try rule.expectToFindFault(in: start + Garden.event("tree", shed, title: "Shed"))
    try rule.expectToPass(
      start + Garden.event("tree", shed, title: "Shed") + #"{"type": "announcement", "text": "Shed"}"#)
  }

  @Test func otherRowsAreNoOtherScreen() throws {
    try rule.expectToPass(start + Garden.event("tree", shed))
  }
}
