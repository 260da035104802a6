import Documents
import Testing

/// `utter audit --baseline`.
struct BaselineTests {
  @Test func aBaselineExcusesOnlyWhatItHasSeen() throws {
    let sandbox = try Sandbox(["a.json": #"{"traits": "button"}"#])
    #expect(
      try sandbox.run("utter audit . --baseline baseline.json --update && utter audit . --baseline baseline.json")
        .status == 0)
    try sandbox.folder.write(#"[{"traits": "button"}, {"traits": "button"}]"#, to: "a.json")
    #expect(try sandbox.run("utter audit . --baseline baseline.json --json").lines.count == 1)
  }

  @Test func aBaselineOutlastsACorrectedWordingAndExcusesNothingElse() throws {
    let sandbox = try Sandbox()
    let baseline = """
      {"version": 1, "findings": [{"file": "a.json", "rule": "missing-label", "heard": "unlabelled, button"},
      {"file": "a.json", "rule": "role-in-label", "heard": "Dig button, in other words"}]}
      """
    try sandbox.folder.write(baseline, to: "baseline.json")
    func findings(_ nodes: String) throws -> Int {
      try sandbox.folder.write("{platform: android, title: Shed, children: [\(nodes)]}", to: "a.json")
      return try sandbox.run("utter audit a.json --baseline baseline.json").lines.count
    }
    #expect(try findings("{traits: button}, {label: Dig button, traits: button}") == 0)
    #expect(try findings("{traits: link}") == 1)
    #expect(try findings("{traits: button}, {traits: button}, {label: Sow button, traits: button}") == 2)
  }

  @Test func aFileThatIsNamedTwiceIsAuditedOnce() throws {
    let sandbox = try Sandbox(["s/a.json": #"{"traits": "button"}"#])
    try sandbox.run("utter audit s --update --baseline known")
    #expect(try sandbox.run("utter audit s ./s/a.json --baseline known").status == 0)
  }

  @Test func aBaselineHoldsFromAnyWorkingFolder() throws {
    let sandbox = try Sandbox(["s/a.json": #"{"traits": "button"}"#])
    #expect(
      try sandbox.run("utter audit s --baseline b.json --update; cd s; utter audit . --baseline ../b.json").status == 0)
  }

  @Test func aBaselineIsUpdatedOnlyForWhatWasAudited() throws {
    let faulty = #"{"traits": "button"}"#
    let sandbox = try Sandbox(["s/a.json": faulty, "s/b.json": faulty, "s/c.json": faulty, "t/d.json": faulty])
    let entries = { (audited: String) in
      try sandbox.run("utter audit \(audited) --baseline b.json --update; grep -o '[st]/..json' b.json").lines
    }
    #expect(try entries("t s") == ["s/a.json", "s/b.json", "s/c.json", "t/d.json"])
    try sandbox.run(#"echo '{"label": "Mended"}' >s/a.json; rm s/c.json t/d.json"#)
    #expect(try entries("s/a.json") == ["s/b.json", "s/c.json", "t/d.json"])
    #expect(try entries("s") == ["s/b.json", "t/d.json"])
  }

  @Test func runsThatUpdateOneBaselineAtOnceKeepEveryEntry() throws {
    let sandbox = try Sandbox(
      Dictionary(uniqueKeysWithValues: (1...12).map { ("s\($0).json", #"{"traits": "link"}"#) }))
    let command =
      "for each in s*.json; do utter audit $each --baseline b --update & done; wait; grep -c missing-label b"
    #expect(try sandbox.run(command).lines == ["12"])
  }

  @Test func aLostAnnouncementExcusesNoOther() throws {
    let sandbox = try Sandbox()
    func status(announcing text: String, _ flags: String = "") throws -> Int {
      let flow = #"{"type": "announcement", "text": "\#(text)"}\#n{"type": "screenChanged", "text": "Shed"}"#
      try sandbox.folder.write(flow, to: "a.jsonl")
      return Int(try sandbox.run("utter audit a.jsonl --baseline baseline.json \(flags)").status)
    }
    #expect(try status(announcing: "Sown 3 rows", "--update") == 0)
    #expect(try [status(announcing: "Sown 12 rows"), status(announcing: "Out of seed")] == [0, 1])
  }
}
