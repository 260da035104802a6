import Testing

struct EventTests {
  private let tree = #"""
    {"type": "tree", "tree": [{"label": "Beds", "traits": "header", "frame": [0, 0, 99, 20]},
      {"id": "pea", "label": "Pea", "value": "Up", "actions": ["Pick", "Pull"], "rotors": ["Crops"], "frame": [0, 30, 99, 20]},
      {"label": "Map", "traits": "link", "frame": [0, 60, 99, 20]}, {"label": "Map", "traits": "button", "frame": [0, 90, 99, 20]}]}
    {"type": "set", "hints": false}

    """#

  private func moves(_ moves: String...) -> String {
    moves.map { $0.split(separator: " ") }.map { #"{"type": "move", "to": "\#($0[0])", "by": "\#($0[1])"}"# + "\n" }
      .joined()
  }

  @Test func everyRotorMovesAndAToneMarksTheEnd() throws {
    let script = moves(
      "next control", "previous link", "previous Crops", "next action", "next action", "next action", "last word",
      "first character",
      "previous headings", "previous element")
    #expect(
      try heard(tree + script) == [
        "Map, button", "Map, link", "Pea, Up", "Pick", "Pull", "(boundary)", "Up", "capital, P", "Beds, heading",
        "(boundary)",
      ])
  }

  @Test func readAllGoesOnUntilItIsCut() throws {
    #expect(try heard(tree + #"{"type": "readAll"}"#) == ["Beds, heading", "Pea, Up", "Map, link", "Map, button"])
    #expect(
      try heard(tree + #"{"type": "readAll"} {"at": 100, "type": "repeat"}"#, isPaced: false) == [
        "Beds, heading: cut by repeat", "Beds, heading",
      ])
  }

  @Test func aTargetIsFoundByLabelOrPointOrListsItsCandidates() throws {
    let targets = [#"{"label": "Map", "nth": 2}"#, #"{"point": [5, 35]}"#, #"{"label": "Map"}"#]
    #expect(
      try heard(tree + targets.map { #"{"type": "focus", "target": \#($0)}"# }.joined()) == [
        "Map, button", "Pea, Up",
        #"error: the target's label matches 2 elements; add "nth" to choose among "Map" (stop 3), "Map" (stop 4)"#,
      ])
  }

  @Test func aRefreshKeepsTheFocusEvenWithoutIDs() throws {
    let script = #"""
      {"type": "screenChanged", "tree": [{"label": "A"}, {"label": "B"}, {"label": "C"}], "target": {"label": "B"}}
      {"type": "layoutChanged", "tree": [{"label": "New"}, {"label": "A"}, {"label": "B"}, {"label": "C"}]}
      {"type": "repeat"}
      {"type": "layoutChanged", "tree": [{"label": "A"}, {"label": "C"}], "text": "Removed"}
      """#
    #expect(try heard(script) == ["B", "B", "C", "Removed"])
  }

  @Test func anAlertTakesTheFocusIsReadWholeAndHoldsIt() throws {
    let script = #"""
      {"type": "screenChanged", "tree": [{"label": "A"}]}
      {"type": "layoutChanged", "tree": [{"label": "A"}, {"children": [{"modal": true, "container": "alert", "children": [{"label": "Frost"}, {"label": "OK"}]}]}]}
      {"type": "move", "to": "previous"}
      """#
    #expect(try heard(script) == ["A", "alert, Frost", "OK", "(boundary)"])
  }

  @Test func onlyWhatChangedIsSaid() throws {
    let script = #"""
      {"type": "screenChanged", "tree": [{"id": "c", "label": "Mulch", "traits": "checkbox"}, {"id": "n", "label": "Rows", "value": 1, "live": "polite"}]}
      {"type": "valueChanged", "target": "c", "traits": ["checkbox", "checked"]}
      {"type": "valueChanged", "target": "n", "value": 2}
      {"type": "layoutChanged", "tree": [{"id": "c", "label": "Mulch"}, {"id": "n", "label": "Rows", "value": 3, "live": "polite"}]}
      """#
    #expect(try heard(script) == ["Mulch, checkbox", "checked", "2", "3"])
  }

  @Test func typingInASecureFieldOnlyClicks() throws {
    let script = #"""
      {"type": "typed", "text": "a"} {"type": "set", "hints": false}
      {"type": "focus", "node": {"id": "s", "traits": "secureTextField"}} {"type": "typed", "text": "b"}
      {"type": "valueChanged", "target": "s", "value": "b"}
      """#
    #expect(try heard(script) == ["a", "secure text field", "(click)", "1 character"])
  }

  @Test(arguments: ["tree", "layoutChanged"])
  func aNewScreenForgetsAnInlineFocus(type: String) throws {
    let script = #"""
      {"type": "focus", "node": {"label": "Owed", "value": "9"}}
      {"type": "\#(type)", "tree": [{"label": "Hello"}]} {"type": "repeat"}
      """#
    #expect(try heard(script) == ["Owed, 9", "Hello"])
  }

  @Test func aValueIsOnlyEverItsOwnNodes() throws {
    let script = #"""
      {"type": "screenChanged", "tree": {"id": "tray", "children": [{"label": "Pea", "traits": "link", "children": [{"id": "dot", "label": "1"}]}]}}
      {"type": "valueChanged", "target": "tray", "value": "full"}
      {"type": "valueChanged", "target": "dot", "value": "2", "traits": "image"} {"type": "repeat"}
      """#
    #expect(try heard(script) == ["Pea, link", "Pea, link"])
  }

  @Test func aChangedLabelOrKindIsFoundByTheNextEvent() throws {
    let script = #"""
      {"type": "screenChanged", "tree": [{"label": "A"}, {"grouping": "combine", "children": [{"id": "n", "value": "1"}]}]}
      {"type": "move", "by": "link"} {"type": "focus", "target": {"label": "1"}} {"type": "move", "to": "first"}
      {"type": "valueChanged", "target": "n", "value": "2", "traits": "link"}
      {"type": "move", "by": "link"} {"type": "focus", "target": {"label": "2"}}
      """#
    #expect(try heard(script) == ["A", "(boundary)", "1", "A", "2, link", "2, link"])
  }

  @Test func actionsComeInOrderFromTheElementItsAncestorsAndItsParts() throws {
    let script = #"""
      {"type": "tree", "tree": {"actions": ["Outer"], "children": [{"grouping": "combine", "actions": ["Own"],
        "children": [{"label": "Pea", "actions": ["Part", "Own"]}]}]}} {"type": "set", "hints": false}
      """#
    let steps = moves("first element", "next action", "next action", "next action", "next action")
    #expect(try heard(script + steps) == ["Pea", "Own", "Outer", "Part", "(boundary)"])
  }

  @Test func aRefusedEventChangesNothing() throws {
    let script =
      tree + moves("first element")
      + #"{"type": "screenChanged", "tree": {"label": "X"}, "target": "y"} {"type": "focsu"} {"type": "repeat"}"#
    #expect(
      try heard(script).suffix(2) == [#"error: unknown event type "focsu"; did you mean "focus"?"#, "Beds, heading"])
  }
}
