import Navigation
import Regression
import Support
import Testing
import TreeFormats

struct DetectorTests {
  /// What `check` hears in a text. It also requires that `read` finds the same tree.
  private func reading(_ text: String, as format: Format? = nil) throws -> [String] {
    let options = DumpOptions(format: format)
    guard case .screen(let screen) = try lastInput(in: text, options: options) else {
      return ["a script"]
    }
    #expect(try Dump(text: Array(text.utf8), options: options).tree == screen.tree)
    return try descriptions(screen).map(\.utterance.text)
  }

  @Test(arguments: [
    "label: Sow\ntraits:\n- button", "# Seeds\n---\ntraits:\n  - button\nlabel: Sow\nrotors:\n  - link\n",
    "{label: Sow, traits: [button]}", "[{traits: button, label: Sow}]", "- Traits:\n  - button\n  Label: Sow",
    "hint: 'see <hierarchy> and {\"type\": \"stop\"}'\nlabel: Sow\ntraits: button",
    #"{"label": "Sow", "traits": "button", "type": "tree", "owner": "x", "data": {"label": "Other"}}"#,
    #"[{"role": "main", "children": [{"label": "Sow", "traits": "button"}]}]"#,
  ])
  func aTreeOfOurOwnIsKnownByItsStructure(text: String) throws { #expect(try reading(text) == ["Sow, button"]) }

  @Test(arguments: [
    #"{"children": [{"label": "Sow", "type": "Text", "testID": "a"}]}"#,
    #"{"label": "Sow", "options": [{"depth": 1}]}"#,
    #"[{"label": "Sow"}, {"id": "a", "note": "spacer"}, {"id": "b", "comment": "later"}]"#,
  ])
  func keysOfATeamsOwnAreOnlyWarnings(text: String) throws {
    #expect(try reading(text) == ["Sow"])
    #expect(try !dump(text).warnings.isEmpty)
  }

  @Test func aBrokenYAMLTreeIsAnErrorAndNotPlaywrights() {
    #expect(fault { try reading("label: Sow: now\ntraits:\n- button") }.hasPrefix("line 1: malformed YAML"))
  }

  @Test(arguments: [
    #"{"nodeName": "DIV", "children": [{"nodeName": "INPUT", "value": "x"}, {"nodeName": "A", "text": "Go"}]}"#,
    #"[{"type": "Button", "label": "Sow", "rect": [0, 0, 9, 9], "enabled": true}]"#,
    #"{"label": "Window", "subviews": [{"label": "Sow"}]}"#, #"{"name": "garden", "version": "1.0.0"}"#,
    #"{"nodes": [{"nodeId": 1, "nodeName": "HTML"}]}"#, "[1, 2]", "children:\n- text: Sow\n  class: Button",
    "<html><body>Sow</body></html>",
  ])
  func anotherToolsDocumentIsRefused(text: String) {
    #expect(fault { try reading(text) }.hasPrefix("no screen was found in it"))
  }

  @Test func aMisspeltLabelIsNamed() {
    #expect(fault { try reading(#"{"lable": "Sow"}"#) }.hasSuffix(#"unknown key "lable"; did you mean "label"?"#))
  }

  @Test func aFormatThatIsAskedForIsObeyed() throws {
    let both = "- button \"Sow\"\n<hierarchy><node text=\"Reap\"/></hierarchy>"
    #expect(try reading(both) == ["Sow, button"])
    #expect(try reading(both, as: .android) == ["Reap"])
    #expect(try reading(#"{"value": "Sow", "owner": "x"}"#, as: .utter) == ["Sow"])
    #expect(fault { try reading("- button \"Sow\"", as: .utter) }.contains("it looks like playwright"))
    let event = #"{"type": "tree", "format": "idb", "tree": {"label": "Sow"}}"#
    #expect(try heard(event).first?.contains("not in the format asked for") == true)
  }

  @Test(arguments: [
    #"{"type": "focus", "label": "Sow"}"#, #"{"type": "anouncement", "text": "Sown"}"#,
    #"{"TYPE": "Stop"}"#, "# A flow\n{\"type\": \"valueChanged\", \"target\": \"a\", \"traits\": [\"selected\"]}",
    "# From <hierarchy><node text='Sow'/></hierarchy>\n{\"type\": \"stop\"}",
    "{\"type\": \"sto\n{\"type\": \"screenChange\", \"tree\": {\"label\": \"A\"}}\n{\"type\": \"stop\"}",
  ])
  func aScriptIsKnownByItsEvents(text: String) throws { #expect(try reading(text) == ["a script"]) }

  @Test func aLabelThatQuotesAnEventMakesNoScript() throws {
    #expect(try reading(#"<hierarchy><node text='{"type": "stop"}'/></hierarchy>"#) == [#"{"type": "stop"}"#])
  }

  @Test func aScriptThatIsReadAsAScreenGivesOnlyItsScreens() throws {
    let change = #"{"type": "valueChanged", "target": "a", "value": "Reap"}"#
    #expect(try texts(#"{"type": "tree", "tree": {"id": "a", "label": "Sow"}}"# + "\n" + change) == ["Sow"])
    #expect(fault { try dump(change) }.contains("this is a script of events"))
  }

  @Test func anEventThatIsCommentedOutBringsNoScreen() throws {
    let (live, old) = (
      #"{"type": "tree", "tree": {"label": "Sow"}}"#, #"# {"type": "tree", "tree": {"label": "Reap"}}"#
    )
    for gap in ["\n", " "] { #expect(try dump(live + gap + old).screen.stops.map(\.node.label) == ["Sow"]) }
    #expect(fault { try dump(old) }.contains("this is a script of events"))
  }
}
