import Phrasing
import Testing
import TreeFormats

struct PhrasingTests {
  @Test func aPhraseMayNotSplitAWordANumberOrANegatedState() throws {
    let tree = try dump(#"{"label": "Don’t pay -4.50", "traits": "checkbox", "value": false}"#)
    let tokens = try descriptions(tree, style: .aria).flatMap(\.utterance.tokens)
    #expect(tokens.filter { $0 != " " } == ["Don’t", "pay", "-4.50", ",", "checkbox", ",", "not checked"])
  }

  @Test(arguments: [
    (
      #""traits": "button, selected, notEnabled""#, "selected, Pea, dimmed, button", "selected, Pea, button, disabled",
      "Pea, button, selected, disabled"
    ),
    (#""traits": "checkbox""#, "Pea, checkbox", "not checked, Pea, check box", "Pea, checkbox, not checked"),
    (#""traits": "toggle", "value": false"#, "Pea, switch button, off", "off, Pea, switch", "Pea, switch, off"),
    (
      #""traits": "textEntry, required", "value": "x""#, "Pea, x, text field, required", "x, Pea, edit box, required",
      "Pea, text field, x, required"
    ),
    (#""headingLevel": 2"#, "Pea, heading level 2", "Pea, heading level 2", "Pea, heading level 2"),
    (#""traits": "button, collapsed""#, "Pea, button, collapsed", "collapsed, Pea, button", "Pea, button, collapsed"),
  ])
  func eachStyleHasItsOwnOrderAndWords(keys: String, voiceOver: String, talkBack: String, aria: String) throws {
    #expect(
      try [Style.voiceover, .talkback, .aria].flatMap { try texts(#"{"label": "Pea", \#(keys)}"#, style: $0) } == [
        voiceOver, talkBack, aria,
      ])
  }

  @Test(arguments: [
    (#""traits": "toggle", "hint": "Saves water""#, "Saves water. Double tap to toggle setting."),
    (#""traits": "adjustable, notEnabled""#, nil),
    (#""traits": "textEntry, isEditing""#, "Use the rotor to access Misspelled Words"),
    (
      #""actions": ["Pick"], "content": [{"label": "Height", "value": "2 m"}]"#,
      "Actions available. More content available"
    ),
  ])
  func builtInHintsFollowTheAuthors(keys: String, hint: String?) throws {
    #expect(try descriptions(try dump(#"{"label": "Pea", \#(keys)}"#)).first?.hint?.text == hint)
  }

  @Test func containersAreNamedOnEntryAndCounted() throws {
    let tree = #"""
      [{"container": "dialog", "label": "Sow", "children": [{"container": "series", "children": [{"label": "A"}, {"label": "B"}]}]},
       {"container": "list", "children": [{"label": "C"}, {"label": "D"}, {"label": "E"}]}]
      """#
    #expect(try texts(tree) == ["Sow, dialog, A, 1 of 2", "B, 2 of 2", "C, list start", "D", "E, list end"])
  }

  @Test func aTableSaysWhicheverCoordinateChanged() throws {
    let tree = #"""
      {"container": "table", "children": [{"label": "PIN", "cell": {"row": 1, "column": 2, "header": "column"}},
        {"label": "Shed", "cell": {"row": 2, "column": 1, "header": "row"}}, {"label": "4821", "cell": {"row": 2, "column": 2}},
        {"label": "None", "cell": {"row": 3, "column": 2, "rowSpan": 2}}]}
      """#
    #expect(
      try descriptions(try dump(tree)).dropFirst().map(\.utterance.spoken) == [
        "Shed, row two, column one", "PIN, four eight two one, column two", "None, spans two rows, row three",
      ])
  }

  @Test func aSecureFieldGivesOnlyACountEvenWhenCombined() throws {
    let tree =
      #"{"grouping": "combine", "children": [{"label": "Lock"}, {"value": "tulip", "traits": "secureTextField"}]}"#
    #expect(
      try descriptions(try dump(tree)).map(\.utterance.words.unwrapped) == ["Lock, five characters, secure text field"])
  }

  @Test(arguments: [#""children": [{"value": "tulip"}]"#, #""representation": {"value": "tulip"}"#])
  func nothingInsideASecureFieldIsSaidOrStored(inside: String) throws {
    let read = try dump(#"{"traits": "secureTextField", \#(inside)}"#)
    #expect(try descriptions(read).map { $0.utterance.words.unwrapped.contains("tulip") } == [false])
    #expect(!read.tree.unwrappedJSON.compactText.contains("tulip"))
  }

  @Test func aSpanThatClaimsToBePrivateIsRefused() {
    #expect(
      fault { try dump(#"{"label": [{"text": "tulip", "private": true}]}"#) }.contains("a span cannot be private"))
  }

  @Test func privateTextIsSaidAloudAndShownNowhere() throws {
    let tree =
      #"{"private": true, "container": "group", "label": "Vault", "children": [{"label": "Key", "traits": "button"}]}"#
    let utterance = try #require(try descriptions(try dump(tree)).first?.utterance)
    #expect(utterance.words.unwrapped == "Vault, Key, button")
    #expect([utterance.text, utterance.spoken] == Array(repeating: "[private], [private], button", count: 2))
  }

  @Test(arguments: [
    (#""label": "浇水""#, "浇水，按钮，第二项，共五项"), (#""label": "Gießen", "language": "de""#, "Gießen, Taste, zwei von fünf"),
    (#""label": "Acqua", "language": "it""#, "Acqua, pulsante, due di cinque"),
    (#""label": "Vatten", "language": "sv""#, "Vatten, button, 2 of 5"),
  ])
  func rolesAndNumbersAreInTheElementsLanguage(keys: String, expected: String) throws {
    #expect(
      try descriptions(try dump(#"{\#(keys), "traits": "button", "position": [2, 5]}"#)).first?.utterance.spoken
        == expected)
  }
}
