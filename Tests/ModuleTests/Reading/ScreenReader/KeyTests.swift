import Navigation
import Phrasing
import Replay
import ScreenReader
import Support
import TestSupport
import Testing
import UITree
import Wire

/// A reader's own keys, on a page that no app is behind.
struct KeyTests {
  private static let garden = """
    - heading "Beds" [level=1]
    - paragraph:
      - text: Sow
      - link "beans"
      - text: in May.
    - list:
      - listitem: Kale
      - listitem: Leek
    - heading "Yield" [level=2]
    - table:
      - row:
        - columnheader "Crop"
        - columnheader "Kilos"
      - row:
        - rowheader "Pea"
        - cell "9"
    - textbox "Note": Dry
    - paragraph: Done
    """

  /// What is said to each key, with a slash between its utterances.
  private func press(_ keys: String, in style: Style, on page: String = garden) throws -> [String] {
    var listener = try Listener(policy: .patient, givesHints: false, style: style)
    listener.send(.screenChanged(to: try dump(page).screen))
    return try keys.split(separator: " ").map { key in
      let earlier = listener.heardInTurn().count
      listener.send(.key(try Keystroke(parsing: String(key)), isLive: false))
      return listener.heardInTurn().dropFirst(earlier).joined(separator: " / ")
    }
  }

  @Test func nvdaReadsASentenceAsOneLineAndRepeatsTheLastLine() throws {
    let expected = ["Sow, link, beans, in May.", "list, with 2 items, Kale", "out of list, Done", "Done"]
    #expect(try press("ArrowDown ArrowDown Control+End ArrowDown", in: .nvda) == expected)
  }

  @Test func jawsHasALineForALinkAndForEachEndOfAList() throws {
    let expected = ["Sow", "link, beans", "in May.", "list of 2 items", "Kale", "Leek", "list end"]
    #expect(try press(String(repeating: "ArrowDown ", count: 7), in: .jaws) == expected)
  }

  @Test func wordsAndCharactersTellOfTheLinkThatTheyEnterAndLeave() throws {
    let said = try press("ArrowDown Control+ArrowRight ArrowRight Control+ArrowRight ArrowLeft End", in: .nvda)
    #expect(said.dropFirst() == ["link, beans, out of link", "link, e", "out of link, in", "space", "dot"])
  }

  @Test(arguments: [
    (Style.nvda, "no next heading"), (.jaws, "wrapping to top / Beds, heading level 1"),
    (.orca, "h / wrapping to top / Beds, heading 1"), (.voiceoverMac, "heading not found"),
  ])
  func aQuickKeyEndsAsItsReaderHasIt(style: Style, said: String) throws {
    #expect(try press("h h", in: style).last == said)
  }

  @Test func aDigitLooksForOneLevelAndShiftGoesBack() throws {
    let expected = ["Yield, heading, level 2", "no next heading at level 3", "Beds, heading, level 1"]
    #expect(try press("2 3 Shift+1", in: .nvda) == expected)
  }

  @Test func tableKeysSayWhatHasChangedAndStopAtTheEdge() throws {
    let keys = "Control+Alt+ArrowDown t Control+Alt+ArrowDown Control+Alt+ArrowRight Control+Alt+ArrowRight"
    let expected = [
      "not in a table cell", "table, with 2 rows and 2 columns, row 1, column 1, Crop", "row 2, Pea",
      "Kilos, column 2, 9",
      "edge of table / 9",
    ]
    #expect(try press(keys, in: .nvda) == expected)
  }

  @Test func aFieldBringsFocusModeAndEscapeEndsIt() throws {
    let said = try press("Tab Tab h Escape Shift+h", in: .nvda)
    #expect(said[1] == "Note, edit, selected, Dry / (focusMode)")
    #expect(said[2].hasPrefix("error: that character is for the app") && said[2].hasSuffix("Insert+Space"))
    #expect(said.suffix(2) == ["(browseMode)", "Yield, heading, level 2"])
  }

  @Test func tabGoesOnFromTheCursor() throws {
    #expect(try press("h Tab", in: .jaws).last == "Note, edit, Dry / (focusMode)")
  }

  @Test func sayingTheCurrentLineLeavesTheCursorWhereItIs() throws {
    let expected = ["beans, link", "Sow, link, beans, in May.", "list, with 2 items, Kale"]
    #expect(try press("k Insert+ArrowUp ArrowDown", in: .nvda) == expected)
  }

  @Test func sayAllReadsFromTheLineToTheEnd() throws {
    #expect(try press("e Insert+ArrowDown", in: .nvda).last == "Note, edit, Dry / Done")
  }

  @Test(arguments: [
    (Style.aria, "ArrowDown"), (.voiceover, "Control+Alt+ArrowRight"), (.voiceoverMac, "Control+Alt+ArrowRight"),
    (.talkback, "Alt+ArrowRight"),
  ])
  func aStyleThatSwipesHasAKeyForIt(style: Style, key: String) throws { #expect(try press(key, in: style) == ["Sow"]) }

  @Test func aMoveGoesByLineAndByLevelAndTheModeCanBeSet() throws {
    let script = #"""
      {"type": "tree", "source": "- heading \"A\" [level=1]\n- heading \"B\" [level=2]\n- paragraph: D\n- button \"E\"\n- paragraph: C"}
      {"type": "move", "by": "heading", "level": 2}
      {"type": "move", "by": "button"}
      {"type": "move", "by": "line"}
      {"type": "set", "mode": "focus"}
      {"type": "key", "key": "ArrowUp"}
      {"type": "move", "by": "link", "level": 2}
      """#
    let said = try heard(script)
    #expect(said.prefix(3) == ["B, heading level 2", "E, button", "C"])
    #expect(said[3].hasPrefix("error: ArrowUp is for the app") && said[4].contains("only for a move by heading"))
  }

  @Test(arguments: Style.allCases)
  func noKeyTrapsOrGivesASecretAway(style: Style) throws {
    let form = """
      {platform: web, role: document, flow: block, children: [
        {role: heading, flow: block, headingLevel: 1, label: Gate},
        {role: table, flow: block, children: [{role: row, flow: block, children: [{role: cell, flow: block},
          {role: cell, flow: block, children: [{role: textbox, flow: inlineBlock, label: Code, value: ψωψω, traits: secureTextField}]}]}]},
        {role: paragraph, flow: block, private: true, children: [{role: text, flow: inline, label: ωψ ψω}]},
        {role: list, flow: block}]}
      """
    let keys = style.keys.map.bindings.map(\.key)
    for (seed, page) in [form, form, Self.garden, #"{"label": "Alone"}"#].enumerated() {
      var (random, listener) = (SeededRandom(seed: seed), try Listener(policy: .patient, style: style))
      listener.send(.screenChanged(to: try dump(page).screen))
      for _ in 0..<300 { listener.send(.key(random.pick(keys), isLive: true)) }
      let heard = listener.heardInTurn()
      #expect(heard.count > 10 && !heard.joined().contains(where: "ψω".contains))
    }
  }

  @Test(arguments: Style.allCases)
  func noKeyHasTwoMeaningsInOneMode(style: Style) {
    let map = style.keys.map
    for binding in map.bindings {
      for mode in binding.mode.map({ [$0] }) ?? Mode.allCases {
        #expect(map.command(for: binding.key, in: mode) == binding.command)
      }
    }
  }
}
