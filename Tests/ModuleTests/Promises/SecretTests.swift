import Documents
import Navigation
import Replay
import SpokenText
import Testing
import TreeFormats
import UITree
import Verbalizer

/// Each secret is "quince".
struct SecretTests {
  private func screen(_ tree: String) -> String {
    #"{"type": "set", "hints": false} {"type": "screenChanged", "tree": \#(tree)}"#
  }

  private let typing = #"{"type": "typed", "text": "quince"}"#

  @Test(arguments: [#"["invalid", "required"]"#, #"["textEntry"]"#, #"["button"]"#, "[]"])
  func noNewTraitsMakeASecureFieldPlain(traits: String) throws {
    let script =
      screen(#"{"id": "k", "label": "Key", "traits": "secure"}"#)
      + #"{"type": "valueChanged", "target": "k", "traits": \#(traits)}"# + typing
      + #"{"type": "valueChanged", "target": "k", "value": "quince"}"#
    #expect(try heard(script).suffix(2) == ["(click)", "6 characters"])
  }

  @Test(arguments: [#""traits": "comboBox""#, #""role": "spinbutton""#])
  func keysAreSecretWhileAPageHasAPrivateControlThatTakesThem(kind: String) throws {
    let tree = #"{"platform": "web", "children": [{"label": "Top"}, {"label": "Sum", "private": true, \#(kind)}]}"#
    #expect(try heard(screen(tree) + typing).last == "[private]")
  }

  @Test func aPrivateSlidersEndsAreNotStored() throws {
    let tree = try dump("{label: Sum, traits: adjustable, private: true, markup: {range: [0, 7315]}}").tree
    #expect(!tree.json.compactText.contains("7315") && tree.unwrappedJSON.compactText.contains("7315"))
  }

  @Test(arguments: ["quince", "private"])
  func aSearchFindsNeitherPrivateTextNorItsMark(text: String) throws {
    let screen = try dump("[{label: quince, private: true}, {label: private quince}]").screen
    #expect(screen.stop(holding: text, from: nil, isForward: true) == 1)
  }

  @Test func aFieldThatGetsNewStatesIsStillAField() throws {
    let script =
      screen(#"{"id": "n", "label": "Name", "traits": "textEntry"}"#)
      + #"{"type": "valueChanged", "target": "n", "traits": ["invalid", "required"]} {"type": "repeat"}"#
    #expect(try heard(script).last == "Name, text field, required, invalid")
  }

  @Test(arguments: [
    #"{"type": "move"}"#, #"{"type": "tree", "tree": [{"label": "Other", "traits": "textEntry"}]}"#,
    #"{"type": "focus", "node": {"label": "q", "traits": "keyboardKey"}}"#,
    #"{"type": "screenChanged"} {"type": "move"}"#,
  ])
  func keysStaySecretAfterTheFocusHasLeftTheField(event: String) throws {
    let tree = #"[{"label": "Key", "traits": "secure"}, {"label": "q", "traits": "keyboardKey"}]"#
    #expect(try heard(screen(tree) + event + typing).last == "(click)")
  }

  @Test(arguments: [
    "", #"{"type": "focus", "target": "name"} {"type": "focus", "target": "box"}"#,
    #"{"type": "focus", "target": "name"} {"type": "focus", "node": [{"label": "Key"}, {"traits": "secure"}]}"#,
    #"{"type": "focus", "target": "key"}"#
      + String(repeating: #"{"type": "tree", "tree": {"traits": "textEntry"}}"#, count: 2),
  ])
  func keysAreSecretWhereverTheyMightReachAPassword(events: String) throws {
    let tree = #"""
      [{"label": "Sign in"}, {"id": "name", "traits": "textEntry"},
       {"id": "box", "children": [{"label": "Key"}, {"id": "key", "traits": "secure"}]}]
      """#
    #expect(try heard(screen(tree) + events + typing).last == "(click)")
  }

  @Test func aRecordingFindsAPublicLabelAmongPrivateNamesakes() throws {
    let script = #"""
      {"type": "tree", "tree": [{"label": "Pay", "private": true}, {"label": "Pay"}]}
      {"type": "focus", "target": {"label": "Pay", "nth": 2}}
      """#
    #expect(try heard(try Trace(of: script).recording) == ["Pay"])
  }

  @Test func keysAreEchoedAgainInTheNextField() throws {
    let tree = #"[{"label": "Key", "traits": "secure"}, {"label": "Name", "traits": "textEntry"}]"#
    #expect(try heard(screen(tree) + #"{"type": "move"} {"type": "typed", "text": "Jo"}"#).last == "Jo")
  }

  @Test func aPublicPartOfASecureRowKeepsItsOwnValue() throws {
    let row = #"{"grouping": "combine", "children": [{"id": "s", "value": "Weak"}, {"traits": "secure"}]}"#
    let script = screen(row) + #"{"type": "valueChanged", "target": "s", "value": "Strong"}"#
    #expect(try heard(script).last == "Strong")
  }

  @Test(arguments: [
    #"{"type": "typed", "text": "quince", "private": true}"#, #"{"type": "typed", "deleted": "quince", "Private": 1}"#,
    #"{"type": "announcement", "text": "quince", "privat": true}"#,
    #"{"type": "typed", "text": "quince", "secure": true}"#,
    #"{"type": "screenChanged", "text": "", "tree": {"label": "quince"}, "private": true}"#,
    #"{"type": "screenChanged", "source": "{label: quince, private:true}"}"#,
    #"{"type": "screenChanged", "source": "[&a {label: A, private: true}, {<<: *a, label: quince}]"} {"type": "move"}"#,
    #"{"type": "focus", "node": {"label": "quince"}, "private": true}"#,
    #"{"type": "screenChanged", "tree": {"title": "quince", "label": "quince"}, "private": true}"#,
    #"{"type": "screenChanged", "text": "quince", "tree": {"label": "A", "private": true}}"#,
    #"{"type": "screenChanged", "tree": [{"labelledBy": "c", "private": true}, {"id": "c", "label": "quince"}]}"#,
    #"{"type": "focus", "node": {"label": "A", "content": [{"value": "quince", "important": true, "private": true}]}}"#,
    #"{"type": "focus", "node": {"label": "quince", "isPrivate": true}}"#,
    #"{"type": "focus", "node": {"label": "quince", "private": true, "private": false}}"#,
    #"{"type": "focus", "node": {"id": "a", "label": "A"}} {"type": "valueChanged", "target": "a", "value": "quince", "private": true}"#,
  ])
  func privateTextIsHeardAndWrittenNowhere(script: String) throws {
    let trace = try Trace(of: script)
    #expect(trace.sound.contains("quince"))
    #expect(!trace.writings.contains("quince"), "\(trace.writings)")
  }

  @Test(arguments: [
    #""traits": "secureTextFeild""#, #""traits": "password""#, #""role": "secureTextField""#, #""secure": true"#,
    #""trait": ["secureTextField"]"#, #""traits": "textEntry secureTextField""#, #""inputType": "password""#,
  ])
  func aSlipDoesNotGiveAPasswordAway(mark: String) throws {
    let read = try dump(#"{"label": "Key", "value": "quince", \#(mark)}"#)
    #expect(try descriptions(read).map(\.utterance.words.unwrapped) == ["Key, six characters, secure text field"])
    #expect(read.warnings.count == 1)
  }

  @Test(arguments: [
    #"{"type": "tree", "tree": {"label": "quince", "private": true}} {"type": "focus", "target": "quince"}"#,
    #"{"type": "tree", "tree": {"label": "A", "private": true, "rotors": ["quince"]}} {"type": "move", "by": "pear"}"#,
    #"{"type": "tree", "source": "{label: pear, quince: 1, private: true}"}"#,
    #"{"type": "tree", "tree": {"sayAs": "quince", "label": "A", "private": true}}"#,
    #"{"type": "tree", "tree": {"label": "A", "labelledBy": "quince", "private": true}}"#,
    #"{"type": "announcement", "text": {"quince": 1}, "private": true}"#, #"{"type": "typed", "quince": "text"}"#,
  ])
  func aMessageQuotesNothingThatCouldBeASecret(script: String) throws {
    let replies = Replay(eventLines(script), options: try options()).replies
    let messages = replies.flatMap { reply -> [String] in
      switch reply.reply {
      case .error(let message): [message]
      case .accepted(let warnings, _): warnings.map(\.replyMessage)
      default: []
      }
    }
    #expect(messages.map { $0.contains("quince") } == [false])
  }

  @Test(arguments: [
    #"<XCUIElementTypeApplication><XCUIElementTypeSecureTextField name="quince" value="quince"/></XCUIElementTypeApplication>"#,
    #"<XCUIElementTypeApplication><XCUIElementTypeSecureTextField><XCUIElementTypeTextField value="quince"/></XCUIElementTypeSecureTextField></XCUIElementTypeApplication>"#,
    #"[{"AXLabel": null, "type": "SecureTextField", "children": [{"AXLabel": "quince", "type": "Link"}]}]"#,
    #"<hierarchy><node password="true" class="EditText" clickable="true" hint="Key"><node text="quince"/></node></hierarchy>"#,
    #"<hierarchy><node password="true" checkable="true" text="quince"/></hierarchy>"#,
    #"<hierarchy><node class="WebView"><node password="true" class="EditText"><node text="quince"/></node></node></hierarchy>"#,
    "- textbox \"Card CVV\": quince", "- textbox:\n  - /placeholder: Your PIN\n  - text: quince",
    "- group \"Key ripe quince\":\n  - textbox \"PIN\": ripe quince",
    "- checkbox \"Use quince now\"\n- combobox \"PIN\": quince",
    "- heading \"Passcode quince\":\n  - textbox \"Passcode\": quince",
  ])
  func whatIsInADumpsSecureFieldIsNotKept(source: String) throws {
    let written = try dump(source).tree.unwrappedJSON.compactText
    #expect(written.contains("secureTextField") && !written.contains("quince"), "\(written)")
  }

  @Test func aSecureFieldKeepsItsPromptAndItsButtons() throws {
    let source = """
      <XCUIElementTypeApplication><XCUIElementTypeSecureTextField value="Enter your password">
      <XCUIElementTypeButton label="Reveal"/></XCUIElementTypeSecureTextField></XCUIElementTypeApplication>
      """
    #expect(try texts(source) == ["Enter your password, secure text field", "Reveal, button"])
  }

  @Test func aFieldWhoseNameHasPinInsideAWordIsReadAsUsual() throws {
    #expect(try texts("- textbox \"Shipping note\": Ring twice") == ["Shipping note, text field, Ring twice"])
  }

  @Test func printingOrDumpingAValueDoesNotShowPrivateText() throws {
    let tree = try dump(#"{"label": "quince", "private": true}"#).tree
    var dumped = ""
    Swift.dump(tree, to: &dumped)
    #expect(dumped.contains("[private]") && !"\(dumped) \(tree) \(tree.root.node.label?.key as Any)".contains("quince"))
  }

  @Test func printingTheWordsForTheEngineDoesNotShowThem() throws {
    let composer = try options().composer
    let words = composer.utterance(RichText("quince").madePrivate()).words
    let clauses = Array(Clauses(words, by: composer.verbalizer, limit: ClauseLimit(bytes: 99, bytesPerDigit: 1)))
    var printed = "\(words) \(clauses)"
    Swift.dump((words, clauses), to: &printed)
    #expect(clauses.count == 1 && !printed.contains("quince"))
  }

  @Test func afterAPrivateValueTheNextIsPrivateInACombinedRowToo() throws {
    var listener = try Listener()
    listener.send(.screenChanged(to: Screen(of: .combining(Branch("Key"), Branch(nil, id: "key", value: "none")))))
    listener.send(.valueChanged("key", to: RichText("pear").madePrivate()), .valueChanged("key", to: "quince"))
    #expect(listener.heardInTurn() == ["Key, none", "[private]", "[private]"])
  }

  @Test func whatIsMadeSecureIsSaidNowhereAgain() throws {
    let row = Branch.combining(Branch("Key"), Branch(nil, value: "quince")).with(\.id, "row")
    let field = Branch(nil, id: "field", value: "quince", [.textEntry]).with(\.identity, NodeID(1))
    var listener = try Listener(givesHints: false)
    listener.send(
      .tree(Screen(of: row, field, Branch(nil, [.button]).with(\.node.relations[.labelledBy], [NodeID(1)]))))
    listener.send(.valueChanged("row", traits: [.secureTextField]), .valueChanged("field", traits: [.secureTextField]))
    listener.send(.readAll)
    #expect(listener.heardInTurn() == ["secure text field", "6 characters, secure text field", "••••••, button"])
  }

  /// To add a file here is to claim that nothing it does with the words can reach anybody but the listener.
  @Test func onlyThePathToTheSpeakerUnwrapsText() throws {
    let unwrappers = try projectFiles(in: "Sources").filter {
      String(decoding: try Files.read($0), as: UTF8.self).lowercased().contains("unwrapped")
    }
    let owners = ["RichText.swift", "SpokenWords.swift", "Clause.swift"]
    let pathToTheSpeaker = [
      "Mask.swift", "Verbalizer.swift", "DurationModel.swift", "Clauses.swift", "Phrase.swift",
    ]
    let convert = ["RichText+JSON.swift", "NodeWriter.swift", "Convert.swift"]
    #expect(Set(unwrappers.map(\.fileName)) == Set(owners + pathToTheSpeaker + convert))
  }

  @Test(arguments: [
    [
      #"{"type": "tree", "tree": {"label": "Gate quince", "private": true}}"#,
      #"{"type": "update", "target": {"label": "Gate quince"}}"#,
    ],
    [
      #"{"type": "tree", "tree": {"uid": 0, "children": [{"uid": 1, "label": "A"}, {"uid": 2, "label": "B"}]}}"#,
      #"{"type": "update", "nodes": [{"uid": 1, "value": "quince", "traits": "secureTextField"}, {"uid": 2, "label": "Not quince"}], "target": {"uid": 2}}"#,
    ],
    [
      #"{"type": "screenChanged", "tree": [{"label": "Not quince"}, {"Value": [{"text": "quince"}], "traits": "secureTextField"}]}"#
    ],
    [
      #"{"type": "screenChanged", "tree": [{"id": "a", "label": "A"}, {"label": "API key", "value": "quince", "traits": "textEntry"}]}"#,
      #"{"type": "valueChanged", "target": "a", "label": "Using quince", "value": "quince too"}"#,
    ],
    [
      #"{"type": "screenChanged", "tree": {"id": "a", "label": "A"}}"#,
      #"{"type": "valueChanged", "target": "a", "value": "quince", "traits": ["private"]}"#,
    ],
    [
      #"{"type": "tree", "tree": [{"label": "A"}, {"label": "Gate quince", "private": true, "hidden": true}]}"#,
      #"{"type": "update", "target": {"label": "Gate quince"}}"#,
    ],
    [
      #"{"type": "screenChanged", "tree": {"label": "API key", "value": "quince", "traits": "textEntry"}}"#,
      #"{"type": "screenChanged", "text": "Key quince"}"#,
    ],
    [
      #"{"type": "screenChanged", "tree": [{"label": "Using quince"}, {"value": "quince", "traits": "textEntry", "private": true}]}"#
    ],
    [
      #"{"type": "focus", "node": {"label": "A", "content": [{"value": "quince", "important": true, "secure": true}]}}"#
    ],
  ])
  func aSecretIsWrittenNowhereHoweverItComes(lines: [String]) throws {
    let trace = try Trace(of: lines.joined(separator: "\n"))
    #expect(!trace.recording.isEmpty && !trace.writings.contains("quince"))
  }

  private static let form = #"""
    {"type": "screenChanged", "tree": {"uid": 0, "children": [{"uid": 1, "id": "a", "label": "A"}, \#
    {"uid": 2, "id": "key", "label": "Key", "traits": "secure"}, {"id": "api", "label": "API key", "traits": "textEntry"}]}}
    """#

  @Test(
    arguments: [
      #"{"type": "valueChanged", "target": "key", "value": "quince"}"#,
      #"{"type": "valueChanged", "target": "api", "value": "quince"} {"type": "valueChanged", "target": "api", "value": null}"#,
      #"{"type": "update", "nodes": [{"uid": 2, "value": "quince"}]}"#,
      #"{"type": "update", "nodes": [{"uid": 1, "id": "a", "label": "PIN", "value": "quince", "traits": "textEntry"}]}"#,
      #"{"type": "focus", "node": {"value": "quince", "traits": "secure"}}"#,
      #"{"type": "focus", "target": "key"} {"type": "typed", "text": "quince"}"#,
      #"{"type": "tree", "tree": {"value": "quince", "traits": "secure"}}"#,
      #"{"type": "tree", "tree": [{"label": "A"}, {"label": "PIN", "value": "quince", "traits": "textEntry", "hidden": true}]}"#,
      #"{"type": "liveRegionChanged", "before": {}, "after": {"value": "quince", "traits": "secure"}}"#,
      #"{"type": "valueChanged", "target": "key", "value": "quincex"} {"type": "valueChanged", "target": "key", "value": "quince"}"#,
      #"{"type": "valueChanged", "target": "key", "value": "quince"} {"type": "valueChanged", "target": "api", "value": "quince"} {"type": "valueChanged", "target": "api", "value": "quince2"}"#,
    ],
    [
      #"{"type": "announcement", "text": "Not quince"}"#,
      #"{"type": "announcement", "text": "No", "liveRegion": {"name": "For quince"}}"#,
      #"{"type": "pageScrolled", "text": "Past quince"}"#,
      #"{"type": "screenChanged", "text": "Hello quince"}"#,
      #"{"type": "screenChanged", "tree": {"title": "For quince", "children": [{"label": "quince", "traits": "image"}]}}"#,
      #"{"type": "layoutChanged", "text": "Not quince"}"#,
      #"{"type": "focus", "node": {"label": "Copy quince"}}"#,
      #"{"type": "valueChanged", "target": "a", "hint": "Was quince"} {"type": "focus", "target": "a"}"#,
      #"{"type": "update", "nodes": [{"uid": 1, "label": "Not quince"}], "target": {"uid": 1}}"#,
      #"{"type": "liveRegionChanged", "before": {}, "after": {"label": "Not quince", "live": "polite"}}"#,
      #"{"type": "liveRegionChanged", "region": "hidden", "before": {}, "after": {"label": "Not quince", "role": "alert"}}"#,
    ])
  func aSecretsCopyInALaterEventIsWrittenNowhere(secret: String, copy: String) throws {
    let script = [Self.form, secret, Self.form, copy].joined(separator: "\n")
    let trace = try Trace(of: script.replacing(#"} {"type""#, with: "}\n{\"type\""))
    #expect(!trace.recording.isEmpty && !trace.writings.contains("quince"))
  }

  private func announcement(_ text: String, after values: [String], in id: String = "key") throws -> String? {
    let changes = values.map { #"{"type": "valueChanged", "target": "\#(id)", "value": "\#($0)"}"# }.joined()
    return try heard(Self.form + changes + #"{"type": "announcement", "text": "\#(text)"}"#).last
  }

  @Test(arguments: [["Sign", "Signet9"], ["Signet9", "Sign", "Sig"], ["in!!"]])
  func aPartOfASecretIsNoSecret(values: [String]) throws {
    #expect(try announcement("Sign in", after: values) == "Sign in")
  }

  @Test(arguments: [
    ("quince", "QUINCE!"), ("quince", "不是quince吗"), ("!#%&", "Not !#%&"), ("my-password", "Not my-password"),
    ("MyPassword", "Not MyPassword"), ("4000056655665556", "Card 4000 0566 5566 5556"), ("400005", "4000 05## ####"),
    ("371449635398431", "3714-496353-98431"), ("582913", "Code 582 913"),
  ])
  func aCopyIsFoundHoweverItIsWritten(secret: String, copy: String) throws {
    #expect(try announcement(copy, after: [secret]) == "[private]")
  }

  @Test func anEarlierTryIsRememberedAlthoughTheNextBeginsWithIt() throws {
    #expect(try announcement("Not quince", after: ["quince", "q", "quince", "quince2"]) == "[private]")
  }

  @Test(arguments: [("0.00", "Total 120.00"), ("****", "Card **** 1234"), ("Password:", "Forgot Password?")])
  func whatOnlyStandsInForASecretHidesNothing(value: String, text: String) throws {
    #expect(try announcement(text, after: [value]) == text)
  }

  @Test(arguments: [
    ("Year", "2031", "Sown in 2031", false), ("PIN", "2031", "Not 2031", true), ("Year", "1984", "Born in 1984", true),
    ("Code, which expires soon", "2031", "Not 2031", true),
    ("Ablaufjahr", "2031", "Mai 2031", false),
    ("Card number", "Card number", "Card number is missing", false),
  ])
  func aPrivateFieldsOwnPromptOrExpiryYearHidesNothing(label: String, value: String, text: String, hides: Bool) throws {
    let field = #"{"type": "tree", "tree": {"id": "f", "label": "\#(label)", "traits": "textEntry"}}"#
    let change = #"{"type": "valueChanged", "target": "f", "value": "\#(value)", "private": true}"#
    let later = #"{"type": "layoutChanged", "tree": [{"label": "\#(text)"}]} {"type": "move", "to": "first"}"#
    #expect(try heard(field + change + later).last == (hides ? "[private]" : text))
  }

  @Test(arguments: [true, false])
  func aCodeThatIsSplitAmongFieldsIsOneSecret(comesWithScreen: Bool) throws {
    let digits = Array("58593".enumerated())
    let fields = digits.map { index, digit in
      #"{"id": "d\#(index)", "label": "Digit \#(index)", "traits": "textEntry", "value": "\#(comesWithScreen ? digit : " ")"}"#
    }
    let screen =
      #"{"type": "tree", "tree": {"container": "group", "label": "One-time code", "children": [\#(fields.joined(separator: ","))]}}"#
    let changes = digits.map { #"{"type": "valueChanged", "target": "d\#($0)", "value": "\#($1)"}"# }
    let script = screen + (comesWithScreen ? "" : changes.joined()) + #"{"type": "announcement", "text": "Not 58593"}"#
    #expect(try heard(script).last == "[private]")
  }

  @Test(arguments: ["5859", "3172", "58593172"])
  func twoGroupsOfASplitCodeAreSecretAloneAndTogether(copy: String) throws {
    let groups = ["5859", "3172"].map { code in
      let fields = code.map { #"{"label": "Digit 1", "traits": "textEntry", "value": "\#($0)"}"# }
      return #"{"container": "group", "label": "PIN", "children": [\#(fields.joined(separator: ","))]}"#
    }
    let screen = #"{"type": "tree", "tree": [\#(groups.joined(separator: ","))]}"#
    #expect(try heard(screen + #"{"type": "announcement", "text": "Not \#(copy)"}"#).last == "[private]")
  }

  @Test func aRecordedChangeKeepsThoseOfItsTextsThatWerePublic() throws {
    let script = #"""
      \#(Self.form) {"type": "valueChanged", "target": "key", "value": "quince"}
      {"type": "valueChanged", "target": "a", "label": "Retry", "error": "Not quince"} {"type": "focus", "target": "a"}
      """#
    let recording = try Trace(of: script.replacing(#"} {"type""#, with: "}\n{\"type\"")).recording
    #expect(try heard(recording).last == "Retry, [private]")
  }

  @Test func aHiddenNodesValueIsNoSecret() throws {
    let script = #"""
      {"type": "tree", "tree": [{"label": "A"}, {"id": "h", "label": "Status", "hidden": true}]}
      {"type": "valueChanged", "target": "h", "value": "Loading"} {"type": "announcement", "text": "Loading beds"}
      """#
    #expect(try heard(script).last == "Loading beds")
  }

  @Test func aSecretThatKeepsChangingPushesNoOtherOut() throws {
    let codes = (1000..<1100).map { #"{"type": "valueChanged", "target": "api", "value": "\#($0)"}"# }.joined()
    let script = Self.form + #"{"type": "valueChanged", "target": "key", "value": "quince"}"# + codes
    #expect(try heard(script + #"{"type": "announcement", "text": "Not quince"}"#).last == "[private]")
  }

  @Test func anUpdateThatCompletesACopyMakesItsWholeRunPrivate() throws {
    let script = #"""
      {"type": "tree", "tree": {"value": "quince", "traits": "secure"}}
      {"type": "tree", "tree": {"platform": "web", "flow": "block", "children": [\#
      {"flow": "inline", "role": "text", "label": "qui"}, {"uid": 2, "flow": "inline", "role": "text", "label": "et"}]}}
      {"type": "update", "nodes": [{"uid": 2, "flow": "inline", "role": "text", "label": "nce"}]} {"type": "move"}
      """#
    #expect(try heard(script).last == "[private]")
  }

  @Test func aResetForgetsTheSecrets() throws {
    let script = Self.form + #"{"type": "valueChanged", "target": "key", "value": "Welcome"} {"type": "reset"}"#
    #expect(try heard(script + #"{"type": "announcement", "text": "Welcome"}"#).last == "Welcome")
  }

  @Test(arguments: ["private", "secure", "isPassword"])
  func aSpanThatAsksForSecrecyIsRefused(key: String) {
    let message = fault { try dump(#"{"label": [{"text": "quince", "\#(key)": true}]}"#) }
    #expect(message.contains("a span cannot be private or secure") && !message.contains("quince"))
  }

  @Test func aRecordedChangeFromOnePrivateTextToAnotherIsHeardAgain() throws {
    let script = #"""
      {"type": "tree", "tree": {"value": "quince", "traits": "secure"}}
      {"type": "liveRegionChanged", "before": {"live": "polite", "label": "Trying quince"}, "after": {"live": "polite", "label": "Not quince"}}
      """#
    #expect(try heard(try Trace(of: script).recording) == ["[private]"])
  }
}
