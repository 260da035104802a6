import Documents
import Foundation
import Navigation
import Support
import TestSupport
import Testing
import TreeFormats

struct FormatTests {
  @Test func logsQuotedInLogsAreRefusedInTime() {
    let log = (0..<40).reduce("") { (inner: String, _: Int) -> String in
      let escaped = inner.replacing("\\", with: "\\u005c").replacing("\"", with: "\\u0022").replacing("\n", with: "\\n")
      return "EventType: TYPE_VIEW_SCROLLED; EventTime: 1\n{\"data\": \"\(escaped)\"}"
    }
    #expect(fault { try dump(log) }.contains("not a screen"))
  }

  private static let pageOfPuppeteer = [
    "Beds, heading level 2", "Two are free.", #"One is "shaded" now"#, "Varieties, menu button, collapsed",
    "Netted, checkbox, checked", "Shed lock, secure text field, 6 characters, required",
  ]
  static let transcripts: [(file: String, stops: [String])] = [
    (
      "idb.json",
      [
        "Seeds, heading", "Find a plant, search field", "Frost warnings, switch button, on", "Water, 25%, adjustable",
        "Sow, dimmed, button", "selected, Beds, tab, 1 of 2", "Diary, tab, 2 of 2",
      ]
    ),
    ("wda.xml", ["Seeds, heading", "Add, button", "Leek, Sown in March", "Kale"]),
    ("wda.json", ["Shed lock, 4 characters, secure text field", "Notes, text field", "selected, Sunny, button"]),
    ("xcuitest.txt", ["It's time, at last,\nto sow", "Rows, 4, text field, is editing", "Sow, dimmed, button"]),
    (
      "android.xml",
      [
        "My garden", "Leek 🌱, Sown in March", "Pull up, button", "on, Frost warnings, switch", "Notes, edit box",
        "button",
      ]
    ),
    (
      "compose.txt",
      [
        "Seeds, heading", "Leek, It's sown\nin March, in list", "on, Frost warnings, switch",
        "Shed lock, 6 characters, edit box, out of list", "25%, Water, slider", "Sow, button, disabled",
      ]
    ),
    (
      "flutter.txt",
      [
        "Seeds, heading", "Add a bed, button", "Leek, Sown in March", "on, Frost warnings, switch",
        "Shed lock, 6 characters, edit box", "Sow thinly, and water well until the first true leaves show",
      ]
    ),
    ("puppeteer.json", pageOfPuppeteer), ("devtools-mcp.txt", pageOfPuppeteer),
    ("cdp.json", ["Varieties, button, collapsed", "Depth, spin button, 0.3, invalid, Too deep", "Too deep"]),
    (
      "playwright.yml",
      [
        "Garden, navigation landmark, Beds: [all], link", "main landmark, Seeds, heading level 1",
        "Light, radio group, Sun, radio button, checked, 1 of 2", "Shade, radio button, not checked, 2 of 2",
        "Shed password, secure text field, 6 characters, required", "table, Plant, column header, row 1, column 1",
        "Rows, column header, column 2", "Plant, Leek, row 2, column 1", "Rows, 4, column 2",
      ]
    ),
  ]

  private func source(_ file: String) throws -> String {
    try String(contentsOfFile: projectPath("Tests/Fixtures/dumps/\(file)"), encoding: .utf8)
  }

  @Test(arguments: transcripts)
  func aDumpReadsAlikeHoweverItWasSaved(file: String, stops: [String]) throws {
    let clean = try source(file)
    let logged = "[INFO] {\"level\": 3} fetching {0, 0}\n" + clean + "\n12:00:01 done [ok]\n"
    for text in [clean, "\u{FEFF}" + clean.replacing("\n", with: "\r\n"), logged, clean + "\nAgain:\n" + clean] {
      #expect(try texts(text) == stops)
    }
    #expect(try texts(try dump(clean).tree.json.indentedText) == stops)
  }

  @Test(
    arguments: ["compose.txt", "flutter.txt", "devtools-mcp.txt"],
    ["I/flutter (#): ", "03-14 09:26:53.# 41 57 D Seeds   : "])
  func aPrintedTreeReadsAlikeWithALogsPrefixOnEachLine(file: String, prefix: String) throws {
    let clean = try source(file)
    var lines = clean.split(separator: "\n").enumerated().map { prefix.replacing("#", with: "\(95 + $0)") + $1 }
    lines.insert("W/System: Text = '[A stranger]'", at: 5)
    let logged = lines.joined(separator: "\n")
    let wide = Array(try #require(logged.data(using: .utf16)))
    #expect(try texts(logged) == texts(clean))
    #expect(try Dump(text: try wide.decodedText()).tree == dump(clean).tree)
  }

  @Test(arguments: ["idb.json", "wda.xml", "android.xml", "cdp.json"])
  func aScreenHasItsTitleAndACutOffDumpIsAnError(file: String) throws {
    #expect(try dump(try source(file)).screen.title == "Seeds")
    #expect(throws: Diagnostic.self) { try dump(String(try source(file).dropLast(120))) }
  }

  @Test func spacesAtTheEndsOfLinesAreNoPartOfALabel() throws {
    let clean = try source("xcuitest.txt")
    #expect(try texts(clean.replacing("\n", with: "  \n")) == texts(clean))
  }

  @Test(
    arguments: ["INFO uid=10_7 started", #"WARN no <node text="a" bounds="[0,0][1,1]"/>"#],
    ["idb.json", "xcuitest.txt", "playwright.yml"])
  func aLogLineThatOnlyLooksLikeANodeChangesNothing(line: String, file: String) throws {
    #expect(try texts(line + "\n" + source(file)) == texts(source(file)))
  }

  @Test func aWebDriverReplyIsUnwrapped() throws {
    let reply: JSON = ["sessionId": "1", "value": .string(try source("wda.xml"))]
    #expect(try texts(reply.compactText) == texts(try source("wda.xml")))
  }

  @Test func theLastOfSeveralCapturesIsReadAndSaidSo() throws {
    let text = Array("{\"label\": \"One\"}\n{\"label\": \"Two\"}".utf8)
    #expect(try Dump(text: text).tree.root.node.label == "Two")
    #expect(try Dump(text: text).warnings.map(\.cause) == ["reading the last of 2 captures"])
    #expect(try Dump(text: text, options: DumpOptions(index: 1)).tree.root.node.label == "One")
  }

  @Test func theStatusBarIsReadOnlyWhenAskedFor() throws {
    let read = try Dump(text: Array(try source("idb.json").utf8), options: DumpOptions(includesStatusBar: true))
    #expect(read.screen.stops.first?.node.label == "9:41")
  }

  @Test(arguments: ["", "null", "[]", "{}", "<hierarchy/>", #"[{"type": "Application", "AXLabel": null}]"#])
  func anEmptyCaptureIsAnError(text: String) {
    #expect(fault { try dump(text) }.contains("the capture is empty"))
  }

  @Test func anExternalEntityIsNeverLoaded() throws {
    let folder = try Folder(["secret": "tulip"])
    let xml =
      #"<!DOCTYPE hierarchy [<!ENTITY e SYSTEM "file://\#(folder["secret"])">]><hierarchy><node text="&e;"/></hierarchy>"#
    #expect(fault { try dump(xml) }.contains("malformed XML"))
  }

  @Test func rareHanCharactersTellADumpsLanguageToo() throws {
    let read = try dump(#"<hierarchy><node text="㐀㐁"/><node text="12"/></hierarchy>"#)
    #expect(try descriptions(read).last?.utterance.spoken == "十二")
  }

  @Test func aNodeThatIsItsOwnChildIsReadOnce() throws {
    let read = try dump(
      #"{"nodes": [{"nodeId": "1", "role": {"value": "button"}, "name": {"value": "Go"}, "childIds": ["1"]}]}"#)
    #expect(read.screen.stops.count == 1)
    #expect(read.warnings.count == 1)
  }

  @Test func aFlutterSegmentIsNoRadioButtonAndALocaleIsInherited() throws {
    let text = """
      SemanticsNode#0
       │ Rect.fromLTRB(0.0, 0.0, 800.0, 600.0)
       │ locale: "fr_FR"
       │
       └─SemanticsNode#1
           Rect.fromLTRB(0.0, 0.0, 80.0, 50.0)
           flags: isButton, isInMutuallyExclusiveGroup, hasSelectedState
           label: "7 jours"
      """
    #expect(try descriptions(try dump(text)).map(\.utterance.spoken) == ["sept jours, bouton"])
  }

  @Test func swiftUIsModalTraitIsAModal() throws {
    let dump = try dump(#"[{"label": "Bed"}, {"label": "Frost tonight", "traits": "isModal"}]"#)
    #expect(try descriptions(dump).map(\.utterance.text) == ["Frost tonight"] && dump.warnings.isEmpty)
  }
}
