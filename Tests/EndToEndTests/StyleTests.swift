import Testing

struct StyleTests {
  private let box = #"{"label": "Mulch", "traits": "checkbox", "platform": "web"}"#

  @Test func sayGivesEachStyleOfAList() throws {
    let outcome = try Sandbox().run("utter say Mulch --traits checkbox --style jaws,talkback --wav out.wav")
    let wordings = outcome.lines.map { $0.replacing(/\s\(.* s\)/, with: "") }
    let expected = [
      "jaws      Mulch, check box, not checked", "talkback  not checked, Mulch, check box",
      "             hint: Double-tap to toggle",
    ]
    #expect(outcome.status == 0 && wordings == expected)
  }

  @Test func aCommandThatSpeaksInOneStyleRefusesSeveral() throws {
    let outcome = try Sandbox().run("echo '' | utter replay - --style all")
    #expect(outcome.status == 2 && outcome.errors.contains("speaks in one style"))
  }

  @Test func aSnapshotOfAFlowHoldsEachStyle() throws {
    let sandbox = try Sandbox()
    try sandbox.folder.write(#"{"type": "screenChanged", "tree": \#(box)}"#, to: "flow.jsonl")
    let outcome = try sandbox.run("utter check . --style nvda,voiceover-mac --update >/dev/null; cat flow.jsonl.spoken")
    let expected = [
      "utter snapshot 2", "nvda | focus: check box, not checked, Mulch | finished",
      "voiceover-mac | focus: Mulch, unchecked, checkbox | finished",
    ]
    #expect(outcome.lines == expected)
    #expect(try sandbox.run("utter check . --style voiceover-mac,nvda").status == 0)
    let other = try sandbox.run("utter check . --style nvda")
    #expect(other.status == 1 && other.output.contains("a single style") && !other.output.contains("Mulch"))
  }

  @Test func aUsersWordsForAReaderHoldOnTheWebToo() throws {
    let sandbox = try Sandbox()
    try sandbox.run("mkdir languages; echo 'version: 1' >utter.yaml")
    try sandbox.folder.write("{words: {notChecked: clear}, talkback: {checkbox: tick box}}", to: "languages/en.yaml")
    try sandbox.folder.write(box, to: "box.json")
    let expected = ["voiceover  Mulch, checkbox, clear", "talkback   clear, Mulch, tick box"]
    #expect(try sandbox.run("utter read box.json --style voiceover,talkback").lines == expected)
  }
}
