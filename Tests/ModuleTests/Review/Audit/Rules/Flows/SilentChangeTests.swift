import Testing

@testable import Audit

struct SilentChangeTests {
  private let rule = SilentChange()

  /// A live page, and then the same with more on it.
  private func flow(adding text: String, traits: String = "button", then event: String = "") -> String {
    let button = { #"{"id": "b", "label": "Water", "traits": [\#($0 as String)], "selector": "button"}"# }
    return """
      {"type": "screenChanged", "text": "Beds", "tree": [\(button(#""button""#)), {"label": "9 left"}]}
      {"type": "wait"}
      {"type": "tree", "tree": [\(button(#""button", "\#(traits)""#)), {"label": "9 left"}, {"label": "\(text)"}]}
      \(event)
      """
  }

  @Test func aNewMessageMustBeSaid() throws {
    try rule.expectToFindFault(in: flow(adding: "The tank is empty"))
  }

  @Test func aMessageThatIsAnnouncedOrFocusedPasses() throws {
    try rule.expectToPass(flow(adding: "Done", then: #"{"type": "announcement", "text": "Watered"}"#))
    try rule.expectToPass(flow(adding: "Done", then: #"{"type": "focus", "target": {"label": "Done"}}"#))
  }

  @Test func aCounterAndADisclosureAreNoMessages() throws {
    try rule.expectToPass(flow(adding: "8 left"))
    try rule.expectToPass(flow(adding: "Twice a day", traits: "expanded"))
  }
}
