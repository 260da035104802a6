import Documents
import Testing

/// What `check`, `audit` and `report` find in a folder, and how they end when some of it cannot be read.
struct SearchTests {
  private static let screen = #"{"label": "Fir"}"#

  private func checked(_ files: [String: String], after command: String = "true") throws -> [String] {
    let outcome = try Sandbox(files).run("\(command); timeout 20 utter check s --json | grep -o '\"file\":\"[^\"]*'")
    return outcome.lines.map { String($0.dropFirst(#""file":""#.count)) }
  }

  @Test func onlyConfigurationAndBaselinesArePassedOver() throws {
    let files = [
      "s/utter.yaml": "rate: 200", "s/voices/calm.yaml": "rate: 99", "s/voices/picker.json": Self.screen,
      "s/app/languages/list.yaml": Self.screen, "s/water-baseline.json": Self.screen,
      "s/known.json": #"{"version": 1, "findings": []}"#,
    ]
    #expect(try checked(files) == ["s/app/languages/list.yaml", "s/voices/picker.json", "s/water-baseline.json"])
  }

  @Test func aFileWithASnapshotIsCheckedWhateverItsName() throws {
    let files = ["s/window.uix": Self.screen, "s/.a.json": Self.screen, "s/other.uix": Self.screen]
    #expect(
      try checked(files, after: "utter check s/window.uix s/.a.json --update >log") == ["s/.a.json", "s/window.uix"])
  }

  @Test func aLinkedFolderIsEnteredOnceAndAPipeNever() throws {
    let links = "ln -s ../common s/one; ln -s ../common s/two; ln -s .. s/up; ln -s ../s common/back; mkfifo s/b.log"
    #expect(
      try checked(["s/a.json": Self.screen, "common/c.json": Self.screen], after: links) == [
        "s/a.json", "s/one/c.json",
      ])
  }

  @Test(arguments: ["s/a.json.spoken", "s/utter.yaml"])
  func aPipeInThePlaceOfAFileIsAnError(name: String) throws {
    let outcome = try Sandbox(["s/a.json": Self.screen]).run("mkfifo \(name); timeout 20 utter check s")
    #expect(outcome.status == 2 && outcome.errors.contains("not a regular file"))
  }

  @Test(arguments: ["check . --update", "audit . --baseline b --update --sarif log.sarif", "report . -o r.html"])
  func anOmissionEndsEachCommandWithStatusTwoAndIsNeverAccepted(command: String) throws {
    let sandbox = try Sandbox(["a.json": #"{"label": "Fir", "hnit": "Tall"}"#])
    let outcome = try sandbox.run("utter " + command)
    #expect(outcome.status == 2 && outcome.errors.contains(#"a.json:1: no verdict: unknown key "hnit""#))
    #expect(!Files.exists(sandbox.folder["a.json.spoken"]) && !Files.exists(sandbox.folder["b"]))
  }

  @Test func sarifTellsOfAFileThatWasNotAudited() throws {
    let log = try JSONParser.parse(Array(try Sandbox(["a.json": "{"]).run("utter audit a.json --sarif -").output.utf8))
    let run = log["runs"]?.array?.first
    #expect(run?["invocations"]?.array?.first?["executionSuccessful"]?.bool == false)
    #expect(run?["results"]?.array?.map { $0["ruleId"]?.string } == ["not-audited"])
  }

  @Test func everyCaptureIsAuditedAndReportedUnlessOneIsChosen() throws {
    let capture = { (text: String) in #"<hierarchy><node class="Button" text="\#(text)" clickable="true"/></hierarchy>"#
    }
    let sandbox = try Sandbox(["a.xml": capture("") + "\n" + capture("Sow")])
    #expect(try sandbox.run("utter audit a.xml").output.hasPrefix("a.xml:1: error"))
    #expect(try sandbox.run("utter audit a.xml --index 2").status == 0)
    #expect(try sandbox.run("utter report a.xml -o -").output.contains("Summary of 2 screens"))
  }
}
