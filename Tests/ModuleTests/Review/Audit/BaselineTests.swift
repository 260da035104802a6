import Audit
import TestSupport
import Testing

struct BaselineTests {
  private func findings(_ nodes: String, in file: String) throws -> [Finding] {
    var findings = try settings().makeAuditor().findings(on: try dump("{title: Beds, children: [\(nodes)]}").screen)
    for index in findings.indices { findings[index].file = file }
    return findings
  }

  /// How many findings are new, once those of `old` have been accepted and stored.
  private func newCount(in new: String, since old: String) throws -> Int {
    let folder = try Folder()
    var baseline = Baseline(emptyAt: folder["b"])
    baseline.accept(try findings(old, in: "a"), of: ["a"], under: [])
    try folder.write(baseline.text, to: "b")
    return try Baseline(file: folder["b"]).unknown(among: try findings(new, in: "a")).count
  }

  @Test(arguments: [
    ("{label: Top}, {label: 2 beds}, {traits: button}, {label: Kale}", 0),
    ("{label: 3 beds}, {traits: [button, selected]}, {label: New}, {label: Kale}", 0),
    ("{label: 2 beds}, {label: Menu, traits: button}, {label: Kale}, {traits: button}", 1),
    ("{label: 2 beds}, {traits: link}, {label: Kale}", 1),
    ("{label: 2 beds}, {traits: button}, {traits: button}, {label: Kale}", 1),
  ])
  func anEntryExcusesOnlyItsOwnNamelessElement(new: String, expected: Int) throws {
    #expect(try newCount(in: new, since: "{label: 2 beds}, {traits: button}, {label: Kale}") == expected)
  }

  @Test func theEndOfAScreenIsNoNeighbour() throws {
    let old = "{label: Kale}, {traits: button}"
    #expect(try newCount(in: "{label: Kale}, {label: Sow, traits: button}, {traits: button}", since: old) == 1)
    #expect(try newCount(in: "{label: Peas}, " + old, since: old) == 0)
  }

  @Test func anElementWithALabelOrAnIDMayMoveAnywhere() throws {
    let (one, other) = ("{label: Icon, traits: button}, {id: a, traits: link}", "{label: Kale}, {label: Peas}")
    #expect(try newCount(in: "\(other), \(one), {label: End}", since: "\(one), \(other)") == 0)
  }

  @Test func anEntryWithOnlyItsWordsAndAPortStillHolds() throws {
    let stored = """
      {"version": 1, "findings": [
        {"file": "http://a.test:81/beds?token=quince", "rule": "missing-label", "heard": "button"},
        {"file": "http://a.test:81/beds?token=quince", "rule": "generic-label", "heard": "Icon, Button"}]}
      """
    let folder = try Folder(["b": stored])
    let (baseline, page) = (try Baseline(file: folder["b"]), "http://a.test:82/beds?token=hidden")
    #expect(try baseline.unknown(among: findings("{traits: button}, {label: Icon, traits: button}", in: page)) == [])
    #expect(try baseline.unknown(among: findings("{traits: [button, selected]}", in: page)).count == 1)
    #expect(!baseline.text.contains("quince"))
  }

  @Test func aLostAnnouncementIsKnownAgainOnAnotherDayButNotInOtherWords() throws {
    let folder = try Folder(["utter.yaml": "mask: [{pattern: 'beds?'}]"])
    let auditor = try folder.projectSettings().makeAuditor()
    func lost(_ text: String) throws -> [Finding] {
      let script = #"{"type": "announcement", "text": "\#(text)"} {"type": "focus", "node": {"label": "Kale"}}"#
      return try auditor.audit(try lastInput(in: script)).findings.map { finding in
        var finding = finding
        finding.file = "a"
        return finding
      }
    }
    var baseline = Baseline(emptyAt: folder["b"])
    baseline.accept(try lost("Sowed 1 bed on May 31, 2026 at 11:59 AM"), of: ["a"], under: [])
    #expect(try baseline.unknown(among: lost("Sowed 2 beds on June 1, 2026 at 12:01 PM")) == [])
    #expect(try baseline.unknown(among: lost("Dug 1 bed on May 31, 2026 at 11:59 AM")).count == 1)
    baseline.accept(try lost("✅ 10:30"), of: ["a"], under: [])
    #expect(try ["✅ 3:2", "❌ 10:30"].map { baseline.unknown(among: try lost($0)).count } == [0, 1])
  }
}
