import Documents
import Phrasing
import Regression
import Settings
import Support
import TestSupport
import Testing

struct DifferenceTests {
  private let stock = [
    ["Item", "Size", "Shelf", "Count"], ["Bolt", "M4", "A", "12"], ["Nut", "M5", "A", "40"], ["Pin", "M6", "B", "7"],
  ]

  /// In Orca a row is one line.
  private static let stylesByCell = Style.names.filter { $0 != "orca" }

  private func difference(from old: String, to new: String, options: String = "{}") throws -> Difference {
    let folder = try Folder(["utter.yaml": options])
    let transcriber = try folder.projectSettings().makeTranscriber()
    let snapshots = try [old, new].map {
      try transcriber.snapshot(of: [try lastInput(in: $0, options: transcriber.dumpOptions)])
    }
    try folder.write(snapshots[0].text, to: "stored")
    return Difference(from: try Snapshot(file: folder["stored"]), to: snapshots[1])
  }

  private func told(from old: String, to new: String, options: String = "{}") throws -> [String] {
    try difference(from: old, to: new, options: options).changes.filter { $0.kind != .position }.map(\.headline)
  }

  /// A page with a table of these rows, as Playwright writes it.
  private func page(_ rows: [[String]], table: String = "table") -> String {
    let lines = rows.enumerated().flatMap { index, row in
      ["  - row:"] + row.map { #"    - \#(index == 0 ? "columnheader" : "cell") "\#($0)""# }
    }
    return ([#"- heading "Stock" [level=1]"#, "- \(table):"] + lines + [#"- button "Order""#]).joined(separator: "\n")
  }

  @Test(arguments: stylesByCell, 0..<4)
  func aColumnIsOneChangeInEveryStyle(style: String, column: Int) throws {
    let narrow = page(stock.map { $0.enumerated().filter { $0.offset != column }.map(\.element) })
    let (name, options) = (stock[0][column], "style: \(style)")
    // iOS calls whichever cell is in the corner a row header too.
    let changesCorner = style == "voiceover" && column == 0
    let corner = { (verb: String) in changesCorner ? [#"Size \#(verb) "row header""#] : [] }
    #expect(
      try told(from: page(stock), to: narrow, options: options)
        == ["column \(name) removed (4 cells)"] + corner("now says"))
    #expect(
      try told(from: narrow, to: page(stock), options: options)
        == ["column \(name) added (4 cells)"] + corner("no longer says"))
  }

  @Test(arguments: stylesByCell)
  func aTablesNameIsNoPartOfItsFirstCell(style: String) throws {
    let (wide, narrow) = (stock, stock.map { Array($0.dropFirst()) })
    let named = #"table "Parts""#
    let changes = try told(from: page(wide, table: named), to: page(narrow, table: named), options: "style: \(style)")
    #expect(changes.first == "column Item removed (4 cells)" && !changes.joined().contains("Parts"))
  }

  @Test(arguments: stylesByCell, 1..<4)
  func aRowIsOneChangeInEveryStyle(style: String, row: Int) throws {
    let short = page(stock.enumerated().filter { $0.offset != row }.map(\.element))
    let (name, options) = (stock[row][0], "style: \(style)")
    #expect(try told(from: page(stock), to: short, options: options) == ["row \(name) removed (4 cells)"])
    #expect(try told(from: short, to: page(stock), options: options) == ["row \(name) added (4 cells)"])
  }

  @Test(arguments: [
    (#"{"traits": "button", "value": "2"}"#, "Pay lost its label"),
    (#"{"label": "Buy", "traits": "button", "value": "2"}"#, "Pay has a new label"),
    (#"{"label": "Pay", "traits": "button", "value": "3"}"#, "Pay has a new value"),
    (#"{"label": "Pay", "traits": "link", "value": "2"}"#, "Pay went from button to link"),
    (#"{"label": "Pay", "traits": "button, notEnabled", "value": "2"}"#, "Pay now says dimmed"),
    (#"{"label": "Pay", "traits": "button", "value": "2", "hint": "By card"}"#, "Pay gained a hint"),
  ])
  func whatBecameOfAnElementIsNamed(now: String, summary: String) throws {
    let screen = { (middle: String) in #"[{"label": "Top"}, \#(middle), {"traits": "button"}]"# }
    #expect(
      try told(from: screen(#"{"label": "Pay", "traits": "button", "value": "2"}"#), to: screen(now)) == [summary])
  }

  @Test func aHintThatStandsInForALostLabelIsNoSecondChange() throws {
    let unlabelled = #""traits": "button", "hint": "Ends the call"}"#
    #expect(try told(from: #"{"label": "Leave", "# + unlabelled, to: "{" + unlabelled) == ["Leave lost its label"])
  }

  @Test(arguments: Style.names)
  func whatFollowsATableIsNoRow(style: String) throws {
    let table = page(stock.map { Array($0.prefix(2)) })
    let changes = try told(
      from: table.replacing("- button", with: "- link \"Up\"\n- link \"Down\"\n- button"), to: table,
      options: "style: \(style)")
    let sharesLine = ["nvda", "orca"].contains(style)
    #expect(
      changes == (sharesLine ? [#"Order no longer has "Up, Down" on its line"#] : ["Up removed", "Down removed"]))
  }

  @Test func orcaLosesARowAsOneLine() throws {
    let changes = try difference(from: page(stock), to: page(stock.dropLast()), options: "style: orca").changes
    #expect(changes.filter { $0.kind == .removed }.map { $0.headline.contains("Pin") } == [true])
  }

  @Test(arguments: stylesByCell)
  func aCellOfSeveralControlsIsOneCell(style: String) throws {
    func table(_ names: [String], hasTools: Bool = true) -> String {
      let tools =
        hasTools ? "\n    - cell:" + ["Open", "Copy", "Drop"].map { "\n      - button \"\($0)\"" }.joined() : ""
      let head = "- table:\n  - row:\n    - columnheader \"File\"" + (hasTools ? "\n    - columnheader \"Tools\"" : "")
      return head + names.map { "\n  - row:\n    - cell \"\($0)\"" + tools }.joined()
    }
    let (whole, options) = (table(["Ash", "Elm", "Oak"]), "style: \(style)")
    #expect(try told(from: whole, to: table(["Ash", "Oak"]), options: options) == ["row Elm removed (2 cells)"])
    let narrow = try told(from: whole, to: table(["Ash", "Elm", "Oak"], hasTools: false), options: options)
    #expect(narrow.filter { $0.contains("removed") } == ["column Tools removed (4 cells)"])
  }

  @Test func oneChangeToAnElementHidesNoOther() throws {
    let old = #"[{"label": "Bass", "value": "12", "traits": "button"}, {"label": "Gain", "value": "5"}]"#
    let new = #"[{"label": "Bass", "value": "1", "traits": "link, notEnabled"}, {"value": "6", "traits": ""}]"#
    let changes = try told(from: old, to: new)
    #expect(changes.prefix(3) == ["Bass went from button to link", "Bass has a new value", "Bass now says dimmed"])
    #expect(changes.contains("Gain lost its label"))
  }

  @Test func aNewPositionIsNotPutDownToAChangeElsewhere() throws {
    let step = { (index: Int) in #"{"label": "Step", "position": [\#(index), 5]}"# }
    let changes = try told(from: #"[{"label": "Advert"}, \#(step(2))]"#, to: "[\(step(4))]")
    #expect(changes == ["Advert removed", #"Step went from "2 of 5" to "4 of 5""#])
  }

  @Test func ofManyChangesTheGravestAreShownAndNoneSlipsOutOfStep() throws {
    let rows = { (label: (Int) -> String) in (0..<200).map { #"{"label": "\#(label($0))"}, "# }.joined() }
    let old = "[" + rows { "Row \($0)" } + #"{"label": "Pay", "traits": "button"}]"#
    let new = #"[{"label": "Top", "traits": "header"}, "# + rows { "Row \($0) v\($0)" } + #"{"traits": "button"}]"#
    let lines = try difference(from: old, to: new).lines(inColour: false)
    #expect(lines.first == #"line 3: "Row 0" has a new label: Row 0{+ v0+}"#)
    #expect(lines.suffix(2) == ["line 203: Pay lost its label: [-Pay, -]button", "and 162 more"])
  }

  @Test func spokenWordsAreGivenOnlyWhereTheyAloneChanged() throws {
    let old = #"[{"label": "Total $5"}, {"label": "Gate", "value": "120"}]"#
    let new = #"[{"label": "Total $6"}, {"label": "Gate", "value": "120", "sayAs": "characters"}]"#
    let lines = try difference(from: old, to: new).lines(inColour: false)
    #expect(lines[0] == #"line 2: "Total $5" has a new label: Total [-$5-]{+$6+}"#)
    #expect(lines[1].hasPrefix("line 3: Gate is said differently: ") && lines[1].contains("hundred"))
  }

  @Test func movesAndRunsAreCounted() throws {
    let screen = { (labels: String) in JSON(.array(labels.map { ["label": .string(String($0))] })).compactText }
    #expect(try told(from: screen("ABCDEFG"), to: screen("CDEFGAB")) == ["2 stops moved (A, B)"])
    #expect(try told(from: screen("ABCDEFG"), to: screen("AFG")) == ["4 stops removed, from B to E"])
  }

  @Test func aLostLandmarkDoesNotHideAmongNewNumbers() throws {
    let list = { (items: String) in items.map { "  - listitem: \($0)" }.joined(separator: "\n") }
    let old = "- list:\n\(list("ab"))\n- navigation:\n  - link \"Home\""
    let new = "- list:\n\(list("abc"))\n- link \"Home\""
    #expect(try told(from: old, to: new) == ["c added", #"Home no longer says "navigation landmark""#])
  }

  @Test(arguments: ["style: all", "language: de", "{language: zh, style: talkback}"])
  func theReadersWordsAreKnownInAnyStyleAndLanguage(options: String) throws {
    let (old, new) = ("- button \"Pay\"\n- button", "- button\n- button")
    #expect(try told(from: old, to: new, options: options) == ["Pay lost its label"])
  }

  @Test func aFlowSaysWhatIsNoLongerHeard() throws {
    let flow = { (time: Int) in
      #"{"type": "announcement", "text": "Saved"} {"at": \#(time), "type": "focus", "node": {"label": "Row"}}"#
    }
    #expect(try told(from: flow(5000), to: flow(100)) == ["announcement Saved was finished, and is now cut by focus"])
  }

  @Test(arguments: 0..<40)
  func everyLineThatDiffersIsInSomeChange(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let tables = (0..<2).map { _ in
      let columns = (0..<4).filter { $0 == 0 || random.below(4) > 0 }
      let rows = stock.enumerated().filter { $0.offset == 0 || random.below(4) > 0 }.map(\.element)
      return page(rows.map { row in columns.map { random.below(6) > 0 ? row[$0] : random.pick(["0", "A"]) } })
    }
    let options = "style: \(random.pick(Style.names))"
    let edits = try difference(from: tables[0], to: tables[1], options: options).changes.flatMap(\.edits)
    let whole = try tables.map { table in
      try difference(from: "- heading \"Other\" [level=6]", to: table, options: options).changes.flatMap(\.edits)
        .compactMap(\.after)
    }
    let untouched = { (lines: [StoredLine], touched: [StoredLine]) in
      Set(lines.map(\.number)).subtracting(touched.map(\.number)).sorted().map { number in
        lines.first { $0.number == number }?.text
      }
    }
    #expect(untouched(whole[0], edits.compactMap(\.before)) == untouched(whole[1], edits.compactMap(\.after)))
  }
}
