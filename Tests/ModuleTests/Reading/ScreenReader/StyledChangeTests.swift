import Phrasing
import Testing

/// Each list of expectations is in the order of `Style.allCases`: aria, NVDA, JAWS, Mac, iOS and TalkBack.
struct StyledChangeTests {
  private func heard(from before: String, to after: String) throws -> [String] {
    try Style.allCases.map { style in
      var listener = try Listener(style: style)
      listener.send(.tree(try dump(page(before)).screen), .layoutChanged(to: try dump(page(after)).screen))
      return listener.heardInTurn().joined(separator: " / ")
    }
  }

  @Test func aBoxIsTicked() throws {
    let box = { (traits: String) in "{label: Mulch, focused: true, traits: [\(traits)]}" }
    let expected = ["checked", "checked", "checked", "check, Mulch, checkbox", "checked", "checked"]
    #expect(try heard(from: box("checkbox"), to: box("checkbox, checked")) == expected)
  }

  @Test func aDisclosureOpens() throws {
    let button = { (state: String) in "{label: Tips, focused: true, traits: [button, \(state)]}" }
    let expected = ["expanded", "expanded", "expanded", "Tips, expanded, button", "Tips, expanded", "expanded"]
    #expect(try heard(from: button("collapsed"), to: button("expanded")) == expected)
  }

  @Test func theFocusedButtonIsRenamedBesideOneThatKeepsItsOldName() throws {
    let buttons = { (label: String) in
      "{id: '@1', label: \(label), focused: true, traits: button, markup: {features: [namedByContent]}}, "
        + "{id: '@2', label: Water, traits: button}"
    }
    let expected = ["Stop", "", "", "press, Stop, button", "Stop", ""]
    #expect(try heard(from: buttons("Water"), to: buttons("Stop")) == expected)
  }

  @Test func aStatusHasAName() throws {
    let status = { (text: String) in "{role: status, label: Tank, children: [{id: s, label: \(text), live: polite}]}" }
    let expected = ["Full", "Full, Tank", "Tank, Full", "Tank, Full", "Full", "Tank"]
    #expect(try heard(from: status("Low"), to: status("Full")) == expected)
  }

  @Test func textIsAddedToALine() throws {
    let after = "{id: s, label: Sownand watered, live: polite, markup: {pieces: [Sown, and watered]}}"
    let (line, new) = ("Sown and watered", "and watered")
    #expect(try heard(from: "{id: s, label: Sown, live: polite}", to: after) == [line, line, line, new, new, line])
  }

  @Test func aRemovalIsRelevant() throws {
    let region = { (nodes: String) in "{live: polite, relevant: all, children: [\(nodes)]}" }
    let expected = ["Kale", "", "removed, Kale", "Kale", "Kale", ""]
    #expect(try heard(from: region("{label: Pea}, {label: Kale}"), to: region("{label: Pea}")) == expected)
  }
}
