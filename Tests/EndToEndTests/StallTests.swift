import AudioOutput
import Documents
import Foundation
import Support
import Testing

/// These go by the order of what happens, never by the clock. Benchmarks/stalls.py gives the times.
struct StallTests {
  private static let numbers = (0..<20_000).map { String($0 % 89) }.joined(separator: " ")

  @Test func aStopOvertakesTheWordsOfALongText() throws {
    let daemon = try RunningDaemon()
    let (speaker, other) = (try daemon.connect(), try daemon.connect())
    speaker.send(#"{"type": "announcement", "text": "\#(Self.numbers)"}"#)
    try speaker.next("accepted")
    other.send(#"{"type": "stop"}"#)
    try other.next("done")
    let ending = try speaker.next("dropped")
    #expect(ending["reason"] == "stop" && ending["spoken"]?.string?.hasPrefix("zero, one, two") == true)
    try daemon.expectToSpeakAgain(other)
  }

  @Test func aLongTextIsHeardWholeAlthoughItsWordsComeFromAnotherThread() throws {
    let text = String(repeating: "we row 7 miles a day, and then we rest. ", count: 16)
    let daemon = try RunningDaemon("--rate 900")
    let client = try daemon.connect()
    client.say(text)
    #expect(try client.outcomes() == ["\(text.trimmed) finished"])
    let whole = try daemon.sandbox.sound(ofSaying: text, flags: "--rate 900")
    #expect(daemon.card.samples.trimmed == whole)
  }

  @Test func readingOnGoesToTheEndOfALargeScreen() throws {
    let daemon = try RunningDaemon("--rate 900")
    let client = try daemon.connect()
    let rows = (0..<2000).map { #"{"id": "\#($0)", "label": "R\#($0 % 10)"}"# }.joined(separator: ",")
    client.send(#"{"type": "screenChanged", "tree": [\#(rows)], "target": "1997"}"#)
    _ = try client.outcomes()
    client.send(#"{"type": "readAll"}"#)
    #expect(try client.outcomes() == ["R7 finished", "R8 finished", "R9 finished"])
  }

  @Test func aPatternThatBacktracksCostsOnlyItself() throws {
    let daemon = try RunningDaemon(in: try Sandbox(["utter.yaml": #"lexicon: {en: [{pattern: '(.+)+[!?]', say: x}]}"#]))
    let client = try daemon.connect()
    client.say("The beans are in the second bed from the gate")
    #expect(try client.outcomes() == ["The beans are in the second bed from the gate finished"])
    try eventually("the log names it") { daemon.log.contains("utter.yaml:1: this pattern took too long") }
  }

  @Test(arguments: ["--log-speech 2>pipe", "--record pipe", "--wav pipe"])
  func aPipeThatNobodyReadsHoldsUpNeitherSpeechNorTheEnd(flags: String) throws {
    let sandbox = try Sandbox()
    // The shell keeps the pipe open, and never reads it.
    let daemon = try sandbox.start("mkfifo pipe; exec 9<>pipe 2>log; exec utter serve --rate 500 \(flags)")
    try eventually("the daemon listens") { Files.exists(sandbox.folder["utter.sock"]) }
    try eventually("it answers") { try sandbox.run(#"echo '{"type": "status"}' | utter send"#).status == 0 }
    let client = try Client(path: sandbox.folder["utter.sock"])
    for text in [String(repeating: "row ", count: 20_000), Client.longText] {
      client.say(text)
      try client.next("started")
    }
    #expect(try client.outcomes().last == "\(Client.longText) finished")
    #expect(sandbox.end(daemon, with: SIGTERM) == (flags.hasPrefix("--log") ? 0 : 2))
  }

  @Test func aConfigurationThatCannotBeReadYetHoldsUpNobody() throws {
    // Only a file that is named may be a pipe. One that the daemon finds by itself is refused at once.
    let daemon = try RunningDaemon("--config utter.yaml", in: try Sandbox(["utter.yaml": ""]))
    try daemon.sandbox.run("rm utter.yaml; mkfifo utter.yaml; kill -HUP \(daemon.process)")
    _ = try daemon.sandbox.start("exec 9>utter.yaml; touch opened; exec sleep 600")
    try eventually("the daemon has opened the pipe") { Files.exists(daemon.sandbox.folder["opened"]) }
    let client = try daemon.connect()
    client.say("Hello")
    #expect(try client.outcomes() == ["Hello finished"])
    #expect(daemon.sandbox.end(daemon.process, with: SIGTERM) == 0)
  }

  /// The script is a pause, an event that may or may not end it, and a wait.
  @Test(arguments: [
    #"{"type": "stop", "key": "none"}"#, #"{"type": "move", "by": "nowhere"}"#, #"{"type": "repeat"}"#,
    #"{"type": "resume", "at": -1}"#,
  ])
  func sendWaitsJustWhereReplayDoes(event: String) throws {
    let flow = #"""
      {"type": "pause"} {"type": "announcement", "text": "One", "priority": "high"}
      \#(event)
      {"type": "wait"} {"type": "stop"}
      """#
    let daemon = try RunningDaemon(in: try Sandbox(["flow.jsonl": flow]))
    let endings = try ["timeout 60 utter send", "utter replay"].map { command in
      try daemon.sandbox.run("\(command) flow.jsonl --json | grep One | grep -oE 'finished|interrupted|dropped'").lines
    }
    #expect(endings == Array(repeating: [event.contains("repeat") ? "finished" : "dropped"], count: 2))
  }
}
