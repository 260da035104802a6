import Testing

@testable import Audit

struct DuplicateTitleTests {
  private let rule = DuplicateTitle()
  private let screen = Garden.screenOfOnePea

  @Test func twoScreensMustNotShareATitle() throws {
    try rule.expectToFindFault(in: screen + screen.replacing("Pea", with: "Kale"))
  }

  @Test func oneScreenMayComeTwice() throws {
    try rule.expectToPass(screen + screen)
  }
}
