import Documents
import Foundation
import Testing

/// What utter writes, replaces and removes, and what it must leave alone.
struct UsersFileTests {
  private static let snapshot = "utter snapshot 1\nOld\n"
  private static let kept = [
    "screen.json": #"{"label": "Alder"}"#, "page.yml": "- button \"Birch\"", "broken.json": #"{"label": "Ced"#,
    "flow.jsonl": #"{"type": "announcement", "text": "Elm"}"#, "other.json.spoken": snapshot,
    "in.png": "A picture", "tabbed.yaml": "label: A\n\thint: B",
    "index.html": "<h1>By hand</h1>", "notes.md": "Ask", "other.sarif": #"{"$schema": "sarif-2.1.0.json", "runs": []}"#,
    "later.json": #"{"version": 2, "findings": []}"#, "sub/utter.yaml": "rate: 200", "sub/voices/mine.yaml": "rate: 99",
  ]

  private func files(in sandbox: Sandbox, under folder: String) throws -> [String] {
    try sandbox.run("cd \(folder); find . -type f -printf '%P\\n' | sort").lines
  }

  @Test(arguments: [
    "say Hi --wav", "serve --record", "report in.json --output", "check in.json --junit", "audit in.json --sarif",
    "audit in.json --update --baseline",
  ])
  func noOutputFlagWritesOverWhatAUserKeeps(command: String) throws {
    let sandbox = try Sandbox(Self.kept.merging(["in.json": #"{"label": "Fir"}"#]) { $1 })
    for (name, text) in Self.kept {
      let outcome = try sandbox.run(
        "ln -sf \(name) link; timeout 20 utter \(command) \(name) || timeout 20 utter \(command) link")
      #expect(outcome.status == 2 && outcome.errors.contains(name) && sandbox.folder.read(name) == text, "\(outcome)")
    }
  }

  @Test(arguments: ["serve --record", "audit in.json --update --baseline"])
  func whatNeedsAFileRefusesADash(command: String) throws {
    let sandbox = try Sandbox(["in.json": #"{"label": "Fir"}"#])
    let outcome = try sandbox.run("timeout 20 utter \(command) -")
    #expect(outcome.status == 2 && outcome.errors.contains("name a file") && !Files.exists(sandbox.folder["-"]))
  }

  @Test func anOutputIsNeitherAnInputNorAnotherOutput() throws {
    let sandbox = try Sandbox(["s/a.json": #"{"label": "Fir"}"#, "s/notes.txt": "Ask Jo"])
    #expect(try sandbox.run("utter check s --junit s/notes.txt").errors.contains("add --force"))
    #expect(try sandbox.run("utter check s/a.json --junit s/a.json --force").errors.contains("it is an input"))
    #expect(try sandbox.run("utter audit s/a.json --update --baseline x --sarif ./x").errors.contains("names it too"))
    #expect(try sandbox.run("utter check s/a.json --update --snapshot x --junit x").errors.contains("names it too"))
    #expect(sandbox.folder.read("s/notes.txt") == "Ask Jo" && !Files.exists(sandbox.folder["x"]))
  }

  @Test(arguments: [
    "say Hi --wav", "report a.json --output", "check a.json --update --junit", "audit a.json --sarif",
    "audit a.json --update --baseline", "check a.json --update --snapshot",
  ])
  func anOutputReplacesAnEmptyFileAndWithForceAnyOther(command: String) throws {
    let sandbox = try Sandbox(["a.json": #"{"label": "Fir"}"#, "empty": "", "notes": "Ask"])
    #expect(try sandbox.run("utter \(command) notes").status == 2)
    #expect(try sandbox.run("utter \(command) empty && utter \(command) notes --force && cmp empty notes").status == 0)
  }

  @Test func soundThatAnotherProgramWroteIsKept() throws {
    let sandbox = try Sandbox()
    try sandbox.run("utter say Hi --wav own.wav; { head -c 44 own.wav; head -c 999 /dev/zero; } >other.wav")
    #expect(try sandbox.run("utter say Ho --wav own.wav").status == 0)
    #expect(try sandbox.run("utter say Ho --wav other.wav").errors.contains("add --force"))
  }

  @Test(arguments: ["read a.json --wav", "replay a.jsonl --wav"])
  func soundWithPrivateTextIsItsOwnersAlone(command: String) throws {
    let mode = { (mark: Bool) in
      let files = [
        "a.json": #"{"label": "Fir", "private": \#(mark)}"#, "a.jsonl": #"{"type": "screenChanged", "file": "a.json"}"#,
      ]
      return try Sandbox(files).run("umask 022; utter \(command) a.wav >/dev/null; stat -c %a a.wav").lines
    }
    #expect(try mode(true) == ["600"] && mode(false) == ["644"])
  }

  @Test func anEarlierOutputIsReplacedWithItsModeAndIsNoInput() throws {
    let sandbox = try Sandbox(["s/a.json": #"{"label": "Fir"}"#])
    let commands = [
      "check . --update --junit j.xml": "j.xml", "audit . --update --baseline b.json": "b.json",
      "audit . --sarif f.json": "f.json", "report . --output r.html": "r.html", "say Hi --wav h.wav": "h.wav",
    ]
    for (command, output) in commands {
      let twice =
        "cd s; utter \(command) && chmod 604 \(output) && utter \(command) && stat -c %a \(output) && rm \(output)"
      #expect(try sandbox.run(twice).lines.last == "604", "\(command)")
    }
    #expect(try files(in: sandbox, under: "s") == ["a.json", "a.json.spoken"])
  }

  @Test func aWriteThatFailsLeavesTheOldFileAndNothingElse() throws {
    let long = #"{"label": "\#(String(repeating: "long ", count: 1000))"}"#
    let sandbox = try Sandbox(["s/a.json": long, "s/a.json.spoken": Self.snapshot])
    let outcome = try sandbox.run("ulimit -f 2; utter check s --update")
    #expect(outcome.status == 2 && outcome.errors.contains("a.json.spoken: cannot write it: file too large"))
    #expect(sandbox.folder.read("s/a.json.spoken") == Self.snapshot)
    #expect(try files(in: sandbox, under: "s") == ["a.json", "a.json.spoken"])
  }

  @Test(arguments: [
    "say Hi --wav /dev/full", "say Hi --no-print --wav - >/dev/full", "report a.json --output - >/dev/full",
    "audit a.json --sarif /dev/full", "read a.json --wav a.wav >&-",
  ])
  func aFailedWriteIsAFailureInPlainWords(command: String) throws {
    let outcome = try Sandbox(["a.json": #"{"label": "Fir"}"#]).run("utter " + command)
    #expect(
      outcome.status == 2 && outcome.errors.contains(#/^utter: (/dev/full|standard output): cannot write it: /#),
      "\(outcome)")
  }

  @Test(arguments: ["--record", "--wav"])
  func aDaemonWhoseOutputFailsGoesOnAndEndsInFailure(flag: String) throws {
    let daemon = try RunningDaemon("\(flag) out", after: "ulimit -f 4")
    let client = try daemon.connect()
    client.say(String(repeating: "row ", count: 1200))
    try eventually("the log says so") { daemon.log.contains("out: cannot write it: file too large") }
    client.say("Next")
    #expect(try client.outcomes().count == 2)
    #expect(daemon.sandbox.end(daemon.process, with: SIGTERM) == 2)
    #expect(daemon.log.ranges(of: "cannot write").count == 1)
  }

  @Test func anEarlierRecordingIsSetAside() throws {
    let sandbox = try Sandbox()
    for word in ["First", "Second"] {
      let daemon = try RunningDaemon("--record r.jsonl --rate 900", in: sandbox)
      try sandbox.run(#"echo '{"type": "status"} {"type": "announcement", "text": "\#(word)"}' | utter send"#)
      #expect(sandbox.end(daemon.process, with: SIGTERM) == 0)
    }
    #expect(sandbox.folder.read("r.jsonl.1").contains("First") && sandbox.folder.read("r.jsonl").contains("Second"))
  }

  @Test func onlyOurOwnSnapshotOfAnInputThatIsGoneIsRemoved() throws {
    let sandbox = try Sandbox([
      "s/a.json": #"{"label": "Fir"}"#, "s/gone.json.spoken": Self.snapshot, "s/plan.txt.spoken": "Say it slower",
      "s/later.json.spoken": "utter snapshot 3\n", "s/from-swift.spoken": Self.snapshot,
      "s/b.json.spoken": Self.snapshot, "other/gone.json": "{}", "other/gone.json.spoken": Self.snapshot,
      "s/kept/b.json.spoken": Self.snapshot, "elsewhere/b.json": #"{"label": "Yew"}"#,
    ])
    #expect(
      try sandbox.run("utter check s --update").lines.filter { $0.hasPrefix("removed") } == [
        "removed s/gone.json.spoken"
      ])
    #expect(try files(in: sandbox, under: "s").count == 7)
  }

  @Test func runsThatShareAFolderOfSnapshotsKeepEachOthers() throws {
    let screen = #"{"label": "Fir"}"#
    let sandbox = try Sandbox(["s/x/a.json": screen, "s/y/a.json": screen, "s/y/b.json": screen, "t/c.json": screen])
    try sandbox.run("for each in s s/x t s; do utter check $each --snapshots kept --update; done")
    let all = ["a.json.spoken", "c.json.spoken", "x/a.json.spoken", "y/a.json.spoken", "y/b.json.spoken"]
    #expect(try files(in: sandbox, under: "kept") == all)
    try sandbox.run("rm s/y/a.json; utter check s --snapshots kept --update")
    #expect(try files(in: sandbox, under: "kept") == all.filter { $0 != "y/a.json.spoken" })
  }

  @Test func aSubfolderCannotTakeTheSnapshotOfANamesakeAboveIt() throws {
    let sandbox = try Sandbox(["s/a.json": #"{"label": "Fir"}"#, "s/x/a.json": #"{"label": "Yew"}"#])
    let outcome = try sandbox.run("utter check s --snapshots kept --update; utter check s/x --snapshots kept --update")
    #expect(outcome.status == 2 && outcome.errors.contains("use --snapshots kept/x"))
    #expect(try sandbox.run("utter check s --snapshots kept && utter check s/x --snapshots kept/x").status == 0)
  }

  @Test func soundOnStandardOutputLeavesWhatCameBeforeIt() throws {
    #expect(try Sandbox().run("{ echo kept; utter say Sow --wav -; } >both; head -n 1 both").lines == ["kept"])
  }
}
