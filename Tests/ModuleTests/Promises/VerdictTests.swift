import Audit
import Documents
import Navigation
import Regression
import Settings
import Support
import TestSupport
import Testing
import TreeFormats
import UtterKit

/// No verdict is given on input that was not read in full.
struct VerdictTests {
  private static let flutterRoot = "SemanticsNode#0\n │ Rect.fromLTRB(0.0, 0.0, 90.0, 90.0)\n │\n"
  private static let composeRoot = "Node #1 at (l=0.0, t=0.0, r=90.0, b=90.0)px\n"
  private static let composeText = " |-Node #2 at (l=0.0, t=0.0, r=9.0, b=9.0)px\n   Text = '[Kale]'\n"
  private static let xcuiTest = "Application, 0x1, {{0, 0}, {90, 90}}\n  Button, 0x2, {{0, 0}, {9, 9}}, label: 'Sow'\n"
  private static let android = #"<hierarchy><node class="Button" text="Sow" clickable="true"/></hierarchy>"#
  private static let androidEvent = "EventType: TYPE_ANNOUNCEMENT; EventTime: 1; [ ClassName: View; Text: [Sown]; "

  /// Why `check` and `audit` give no verdict, which must be the same for both.
  private func reasonForNoVerdict(on text: String, configured yaml: String = "") throws -> String? {
    let folder = try Folder(["utter.yaml": yaml])
    let settings = try folder.projectSettings()
    let input = try lastInput(in: text, options: settings.dumpOptions)
    let reason = try settings.makeTranscriber().snapshot(of: [input]).warnings.reasonForNoVerdict
    #expect(try settings.makeAuditor().audit(input).warnings.reasonForNoVerdict == reason)
    return reason?.message
  }

  @Test(arguments: [
    ("{label: Beds, childern: [{label: Kale}]}", "childern"),
    ("{label: Beds, traits: button, rows: [{label: Kale}]}", "rows"),
    ("[{label: Beds}, {accessibilityLabel: Kale, traits: button}]", "accessibilityLabel"),
    ("[{label: Beds}, {text: Kale, traits: button}]", "did you mean \"label\""),
    ("{label: Sow, traits: button, selected: true}", "put it in \"traits\""), ("{label: Sow, traits: buton}", "buton"),
    ("{label: Beds, role: navigaton}", "navigaton"), (#"{"label": "Sow", "label": "Reap"}"#, "given twice"),
    ("{label: Sow, markup: {popup: mneu}}", "mneu"), ("{label: Sow, busy: ture}", "busy"),
    ("{label: Beds, unread: frameFailed}", "failed to load"), ("- heading \"Beds\"\n- iframe", "a dump stops there"),
    (flutterRoot + " ├─SemanticsNode#1\n │   label: \"Kale\"", "lead to more nodes"),
    (composeRoot + composeText + " |-Node #3 at (l=0.0, t=", "lost its frame"),
    (xcuiTest + "  Button, 0x3, {{0, ", "lost its frame"),
    (#"<node class="Button" text="Sow" bounds="[0,0][9,9]"/> log <node text="Reap"/>"#, "from here on"),
    (
      #"[{"nodeId": "1", "role": {"value": "button"}, "name": {"value": "Sow"}, "childIds": ["2"]}]"#, "not in the dump"
    ),
    ("{label: Beds, traits: header, kids: [{label: Kale}]}", "did you mean \"children\""),
    (composeRoot + composeText + "   [Head", "has no end"),
    ("uid=1_0 RootWebArea\n  uid=1_1 link \"Sow\"\n  uid=1_", "only its id"),
    (android + "\nERROR: could not get idle state.", "has failed"),
    (android + "\n" + composeRoot + composeText, "compose"),
    (composeRoot + composeText + xcuiTest, "xcuitest"),
    ("uid=1_0 RootWebArea\n  uid=1_1 link \"Sow\"\n  uid=1_2 che", "middle of a word"),
    (#"{"type": "announcement", "text": "Sown", "priorty": "high"}"#, "priorty"),
    (#"{"type": "focus", "node": {"label": "Sow"}, "text": "Reap"}"#, "does nothing"),
    (#"{"type": "tree", "tree": {"label": "Beds", "chidren": []}}"#, "chidren"),
    (#"{"type": "omission", "text": "the page said too much"}"#, "said too much"),
    (androidEvent + "Password: false ]\n" + androidEvent, "cut off"),
  ])
  func whatIsSkippedVoidsTheVerdict(text: String, cause: String) throws {
    #expect(try reasonForNoVerdict(on: text)?.contains(cause) == true)
  }

  @Test(arguments: [
    "{label: Beds, comment: Ask about this, testID: beds, note: [1, 2]}", "{name: Garden, children: [{label: Beds}]}",
    "{label: Sow, selector: {ios: sow}, markup: <b>Sow</b>, focused: first}", "{label: Sow, labelledBy: none}",
    "{label: Sow, language: xx}", "{label: Sow, line: 4, tint: green}", "ERROR: null root node\n" + android,
    composeRoot + " |-Node #2 at (l=0.0, t=0.0, r=9.0, b=9.0)px\n   Text = '[Steps\n- button \"Sow\"]'\n",
    "{label: Inbox, unread: 3}", "{label: Inbox, unread: 'true'}",
    #"<node class="Button" text="Sow" bounds="[0,0][9,9]"/>"#,
    "12:00 started\n" + #"{"type": "announcement", "text": "Sown", "ts": 5, "rate": 200}"#,
    #"{"type": "tree", "tree": {"label": "Beds", "unread": "busy"}}"#, composeRoot + composeText, xcuiTest,
    "[{label: Beds}, {hidden: true, unread: frameFailed}]",
  ])
  func aNoteOrAPassingStateKeepsTheVerdict(text: String) throws { #expect(try reasonForNoVerdict(on: text) == nil) }

  @Test(arguments: [
    flutterRoot + " └─SemanticsNode#1\n     label: \"Sow the", composeRoot + composeText.dropLast(3),
    String(xcuiTest.dropLast(2)), "uid=1_0 RootWebArea \"Beds\"\n  uid=1_1 button \"Sow the",
    "- link \"Sow\"\n- checkbox \"Sun\" [chec", "- link \"Sow\"\n- butt",
  ])
  func aDumpThatEndsInsideATextIsRefused(text: String) { #expect(fault { try dump(text) }.contains("is cut off")) }

  @Test func anOmissionIsFoundBehindAnyNumberOfNotes() throws {
    let notes = String(repeating: "{label: Row, note: 1}, ", count: 3 * Limits.warnings)
    #expect(try reasonForNoVerdict(on: "[\(notes){label: Sow, traits: buton}]")?.contains("buton") == true)
  }

  @Test func whatIsPastALimitVoidsTheVerdict() throws {
    let long = "- button \"Sow\"\n- text: " + String(repeating: "row ", count: Limits.textBytes / 3)
    #expect(try reasonForNoVerdict(on: long)?.contains("only as far as") == true)
    let rows = (0...1000).map { #"{"id": "r\#($0)", "label": "Row"}"# }.joined(separator: ",")
    let alert = #"{"type": "screenChanged", "tree": {"container": "alert", "children": [\#(rows)]}}"#
    #expect(try reasonForNoVerdict(on: alert)?.contains("stops of the alert") == true)
    let live = #"{"type": "layoutChanged", "tree": {"live": "polite", "children": [\#(rows)]}}"#
    #expect(try reasonForNoVerdict(on: live)?.contains("live nodes") == true)
  }

  @Test(arguments: ["ignore: [{role: iframe}]", "ignore: [Advert]", "within: main"])
  func aFrameThatIsLeftOutOnPurposeKeepsTheVerdict(yaml: String) throws {
    let page = "- main:\n  - heading \"Beds\"\n- iframe \"Advert\""
    #expect(try reasonForNoVerdict(on: page, configured: yaml) == nil)
  }

  @Test func aFrameInsideThePartThatIsReadVoidsTheVerdict() throws {
    let page = "- main:\n  - heading \"Beds\"\n  - paragraph:\n    - iframe\n- button \"Sow\""
    #expect(try reasonForNoVerdict(on: page, configured: "within: main") != nil)
  }

  @Test func theLibraryReadsAScreenWithAnOmissionButNeitherComparesNorStoresIt() throws {
    let (folder, transcript) = (try Folder(), try Transcript(source: "{label: Sow, traits: buton}"))
    #expect(transcript.stops.map(\.text) == ["Sow"])
    #expect(fault { try transcript.snapshot.assertMatches(file: folder["s"], update: true) }.contains("no verdict"))
    #expect(!Files.exists(folder["s"]))
  }

  @Test func everyCaptureIsInTheSnapshot() throws {
    let iOS = #"<XCUIElementTypeApplication><XCUIElementTypeButton label="Reap"/></XCUIElementTypeApplication>"#
    let lines = try Transcript(source: Self.android + iOS).snapshot.text.split(separator: "\n").dropFirst()
    #expect(lines == ["(capture 1)", "Sow, button | hint: Double-tap to activate", "(capture 2)", "Reap, button"])
  }

  @Test(arguments: ["{modal: true, label: Accept}", "{children: [{modal: true, label: Accept}]}"])
  func withinStopsAtAModal(modal: String) throws {
    let text = Array("[{id: beds, children: [{label: Kale}]}, \(modal)]".utf8)
    #expect(fault { try Dump(text: text, options: DumpOptions(within: "beds")) }.contains("a modal keeps"))
    #expect(try Dump(text: text, options: DumpOptions(within: "Accept")).screen.stops.count == 1)
  }
}
