import Navigation
import Phrasing
import Testing

/// Each list of expectations is in the order of `Style.allCases`: aria, NVDA, JAWS, Mac, Orca, iOS and TalkBack.
struct StyledChangeTests {
  private func heard(from before: String, to after: String) throws -> [String] {
    try Style.allCases.map { style in
      var listener = try Listener(style: style)
      listener.send(.tree(try dump(page(before)).screen), .layoutChanged(to: try dump(page(after)).screen))
      return listener.heardInTurn().joined(separator: " / ")
    }
  }

  @Test func eachStyleSaysThatABoxIsTicked() throws {
    let box = { (traits: String) in "{label: Mulch, focused: true, traits: [\(traits)]}" }
    let expected = ["checked", "checked", "checked", "check, Mulch, checkbox", "checked", "checked", "checked"]
    #expect(try heard(from: box("checkbox"), to: box("checkbox, checked")) == expected)
  }

  @Test func eachStyleSaysThatADisclosureHasOpened() throws {
    let button = { (state: String) in "{label: Tips, focused: true, traits: [button, \(state)]}" }
    let expected = [
      "expanded", "expanded", "expanded", "Tips, expanded, button", "expanded", "Tips, expanded", "expanded",
    ]
    #expect(try heard(from: button("collapsed"), to: button("expanded")) == expected)
  }

  @Test func someStylesSayTheFocusedButtonsNewName() throws {
    let buttons = { (label: String) in
      "{id: '@1', label: \(label), focused: true, traits: button, markup: {features: [namedByContent]}}, "
        + "{id: '@2', label: Water, traits: button}"
    }
    let expected = ["Stop", "", "", "press, Stop, button", "Stop", "Stop", ""]
    #expect(try heard(from: buttons("Water"), to: buttons("Stop")) == expected)
  }

  @Test func someStylesSayTheNameOfAStatusThatChanges() throws {
    let status = { (text: String) in "{role: status, label: Tank, children: [{id: s, label: \(text), live: polite}]}" }
    let expected = ["Full", "Full, Tank", "Tank, Full", "Tank, Full", "Full", "Full", "Tank"]
    #expect(try heard(from: status("Low"), to: status("Full")) == expected)
  }

  @Test func textThatIsAddedIsSaidAloneOrWithItsLine() throws {
    let after = "{id: s, label: Sownand watered, live: polite, markup: {pieces: [Sown, and watered]}}"
    let (line, new) = ("Sown and watered", "and watered")
    #expect(
      try heard(from: "{id: s, label: Sown, live: polite}", to: after) == [line, line, line, new, new, new, line])
  }

  @Test func aDigitThatIsAddedStaysPartOfItsNumber() throws {
    let after = "{id: s, label: $30, live: polite, markup: {pieces: [$3, '0']}}"
    #expect(try heard(from: "{id: s, label: $3, live: polite}", to: after).prefix(3) == ["$30", "$30", "$30"])
  }

  @Test(arguments: Style.allCases)
  func aTickerDoesNotTakeThePlaceOfAnotherRegionsMessage(style: Style) throws {
    var listener = try Listener(style: style)
    let regions = { (count: Int, message: String) in
      try dump(page("{id: a, label: \(count), live: polite}, {id: b, label: \(message), live: polite}")).screen
    }
    listener.send(.tree(try regions(1, "Fine")), .announcement("Wait"), .layoutChanged(to: try regions(2, "Frost")))
    listener.send(.layoutChanged(to: try regions(3, "Frost")))
    let wasHeard = try listener.timelineOnceQuiet().contains { report in
      if case .finished(let text, _) = report { text.contains("Frost") } else { false }
    }
    #expect(wasHeard)
  }

  @Test func aChangeToAnElementIsNotSaidAtTheEdgeOfItsGroup() throws {
    var listener = try Listener(style: .jaws)
    let screen = try dump(page("{label: Beds, container: group, children: [{id: a, label: Dig, traits: button}]}"))
      .screen
    listener.send(.tree(screen), .move(.first), .valueChanged("a", traits: [.notEnabled]))
    #expect(listener.heardInTurn() == ["group start, Beds"])
  }

  @Test func someStylesSayWhatIsRemovedFromALiveRegion() throws {
    let region = { (nodes: String) in "{live: polite, relevant: all, children: [\(nodes)]}" }
    let expected = ["Kale", "", "removed, Kale", "Kale", "", "Kale", ""]
    #expect(try heard(from: region("{label: Pea}, {label: Kale}"), to: region("{label: Pea}")) == expected)
  }
}
