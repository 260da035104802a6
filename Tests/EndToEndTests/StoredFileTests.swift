import Testing

/// Tests/Fixtures/version-1 holds files as users stored them, with the snapshots that their release wrote.
struct StoredFileTests {
  /// The one wrong reading in those snapshots. The Dutch file's own wording of a time, "{hour} uur {minute}", went unused.
  private static let correction = "s/veertien u dertig/veertien uur dertig/"
  private static let copy = """
    cp -r "$PROJECT"/Tests/Fixtures/version-1/. .; sed -i '\(correction)' own-languages/screen.json.spoken
    """

  @Test func whatVersionOneStoredStillOpensAndMeansTheSame() throws {
    let outcome = try Sandbox().run("\(Self.copy); utter check . && utter audit . --baseline baseline.json")
    #expect(outcome.status == 0)
    #expect(outcome.lines == ["3 files: 3 unchanged"])
    let warnings = outcome.errors.split(separator: "\n").filter { $0.contains("warning:") }
    #expect(warnings.count == 1 && warnings[0].contains("screen.json.spoken: this snapshot is too old to hold"))
  }

  /// These files have the keys, the events and the snapshots in several styles that release 1.1 added to the same version.
  @Test func whatReleaseOnePointOneStoredStillOpensAndMeansTheSame() throws {
    let copy = #"cp -r "$PROJECT"/Tests/Fixtures/version-1-extended/. ."#
    // Newer recordings of JAWS and NVDA have corrected these.
    let corrections = #"""
      sed -i 's/^jaws | left right/jaws | Depth, left right/; s/^jaws | drawing, Plan/jaws | Plan, drawing/
      s/^jaws | Soil, combo box,/& collapsed,/; /^nvda/s/with 1 items/with 1 item/; /^nvda/s/with one items/with one item/
      /^jaws | Depth/s/spoken: /&Depth, /' screen.json.spoken
      """#
    let outcome = try Sandbox().run("\(copy); \(corrections); utter check . && utter audit . --baseline baseline.json")
    #expect(outcome.status == 0)
    #expect(outcome.lines == ["3 files: 3 unchanged"])
    #expect(!outcome.errors.contains("warning:"))
  }

  /// Release 1.1 recorded a page as whole trees, and its live regions as announcements.
  @Test func aRecordingOfAPageStillReplaysAsItDid() throws {
    let copy = #"cp -r "$PROJECT"/Tests/Fixtures/version-1-recording/. ."#
    // NVDA reads on from the start of the line, and so says the role first.
    let correction = "sed -i 's/^nvda | focus: Shut all, button/nvda | focus: button, Shut all/' vents.jsonl.spoken"
    let outcome = try Sandbox().run("\(copy); \(correction); utter check .")
    #expect(outcome.status == 0 && outcome.lines == ["1 file: 1 unchanged"])
  }

  /// These have snapshots of version 2, a converted page, a recording of keys, and the newer keys of the other files.
  @Test func whatVersionTwoStoredStillOpensAndMeansTheSame() throws {
    let copy = #"cp -r "$PROJECT"/Tests/Fixtures/version-2/. ."#
    let outcome = try Sandbox().run("\(copy); utter check . && utter audit . --baseline baseline.json")
    #expect(outcome.status == 0 && outcome.lines == ["6 files: 6 unchanged"])
    #expect(!outcome.errors.contains("warning:"))
  }

  @Test func aScriptOfUpdatesAddsMovesAndRemovesNodes() throws {
    let outcome = try Sandbox().run(#"utter replay "$PROJECT"/Tests/Fixtures/updates.jsonl | grep -v said | cut -c23-"#)
    let expected = [
      "Shed", "list, Hoe, 1 of 1", "Rake, link, 1 of 2", "Locked, checkbox, not checked", "checked", "Shut",
      "Locked, checkbox, checked", "list, Rake, link, 1 of 1",
    ]
    #expect(outcome.lines == expected)
  }

  /// A file that was quietly passed over would open without a fault.
  @Test(arguments: ["en", "ja", "nl"])
  func theSnapshotsDependOnEachLanguageFile(language: String) throws {
    let outcome = try Sandbox().run("\(Self.copy); cd own-languages; rm languages/\(language).yaml; utter check .")
    #expect(outcome.status == 1 && outcome.lines.last == "1 file: 1 changed")
  }
}
