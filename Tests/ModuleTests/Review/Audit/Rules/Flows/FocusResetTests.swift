import Testing

@testable import Audit

struct FocusResetTests {
  private let rule = FocusReset()

  @Test func aReloadKeepsTheListenersPlace() throws {
    try rule.expectToFindFault(in: Garden.start + Garden.event("screenChanged", Garden.beds))
    try rule.expectToPass(Garden.start + Garden.event("layoutChanged", Garden.beds))
  }

  @Test func anotherScreenOrANewMessageMayStartAtTheTop() throws {
    try rule.expectToPass(Garden.start + Garden.event("screenChanged", Garden.beds, title: "Orchard"))
    try rule.expectToPass(Garden.start + Garden.event("screenChanged", #"{"label": "It failed"},"# + Garden.beds))
  }
}
