import AudioOutput
import Documents
import Foundation
import Support
import TestSupport
import Testing

struct DaemonTests {
  @Test func theCardHearsJustWhatTheEngineMakesFromItsFirstSample() throws {
    let daemon = try RunningDaemon()
    let client = try daemon.connect()
    client.send(#"{"type": "focus", "tag": [1], "node": {"label": "Code", "value": "4821"}}"#)
    #expect(try client.outcomes() == ["Code, 4821 finished"])
    #expect(client.replies.map { $0["type"] } == ["accepted", "started", "finished", "done"])
    #expect(client.replies.allSatisfy { $0["tag"]?.compactText == "[1]" })

    let expected = try daemon.sandbox.sound(ofSaying: "Code, four eight two one")
    #expect(daemon.card.samples.trimmed == expected)
    #expect(daemon.card.samples.first?.magnitude ?? 0 > 32)
  }

  @Test func aWordThatStartsWithSilenceHasNoGapAfterItsFirstSamples() throws {
    let daemon = try RunningDaemon()
    let client = try daemon.connect()
    for word in ["Pay", "Close", "Tap", "Keep"] {
      client.say(word)
      #expect(try client.outcomes() == ["\(word) finished"])
    }
    #expect(daemon.card.isAudible)
    #expect(!daemon.card.runsDry(within: 500))
  }

  @Test func aCutSilencesTheCardAndSaysWhatGotOut() throws {
    let daemon = try RunningDaemon()
    let client = try daemon.connect()
    client.say(Client.longText)
    try eventually("some words are heard") { daemon.card.samples.count > 11_000 }
    client.send(#"{"type": "stop"}"#)
    #expect(try client.next("interrupted")["heard"]?.string?.hasPrefix("we were") == true)
    let whole = try daemon.sandbox.sound(ofSaying: Client.longText)
    let heard = daemon.card.samples
    #expect(whole.starts(with: heard) && heard.count < whole.count)
  }

  @Test func aPauseEndsWhenItsClientLeavesAndTheSpeechGoesOn() throws {
    let daemon = try RunningDaemon()
    let (speaker, pauser) = (try daemon.connect(), try daemon.connect())
    speaker.say("One thing after another")
    try speaker.next("started")
    pauser.send(#"{"type": "pause"}"#)
    pauser.send(#"{"type": "status"}"#)
    #expect(try pauser.next("status")["paused"]?.bool == true)
    shutdown(pauser.socket.number, Int32(SHUT_RDWR))
    #expect(try speaker.outcomes() == ["One thing after another finished"])
  }

  @Test func aSubscriberHearsOfOthersAndAHalfClosedClientStillGetsItsReplies() throws {
    let daemon = try RunningDaemon()
    let (subscriber, other) = (try daemon.connect(), try daemon.connect())
    try subscriber.subscribe()
    other.say("Hello")
    shutdown(other.socket.number, Int32(SHUT_WR))
    #expect(try other.outcomes() == ["Hello finished"])
    #expect(try other.read() == nil)
    #expect(try subscriber.next("finished")["text"] == "Hello")
  }

  @Test func terminationReportsEveryUtteranceAndRemovesTheSocket() throws {
    let daemon = try RunningDaemon()
    let client = try daemon.connect()
    client.send(#"{"type": "focus", "node": {"label": "\#(Client.longText)", "hint": "Hint"}}"#)
    try client.next("started")
    #expect(daemon.sandbox.end(daemon.process, with: SIGTERM) == 0)
    #expect(try client.outcomes() == ["\(Client.longText) interrupted shutdown", "Hint dropped shutdown"])
    #expect(!Files.exists(daemon.sandbox.folder["utter.sock"]))
  }

  @Test func onlyAStaleSocketIsReplaced() throws {
    let sandbox = try Sandbox(["notes": "keep"])
    let first = try RunningDaemon(in: sandbox)
    #expect(try sandbox.run("stat -c %a utter.sock").lines == ["600"])
    #expect(try sandbox.run("utter serve").errors.contains("already listening"))
    #expect(try sandbox.run("utter serve --socket notes").status == 2)
    #expect(sandbox.folder.read("notes") == "keep")
    sandbox.end(first.process, with: SIGKILL)
    let second = try RunningDaemon("--socket-mode 0660", in: sandbox)
    #expect(try sandbox.run("stat -c %a utter.sock").lines == ["660"])
    try second.expectToSpeakAgain(try second.connect())
  }

  @Test func androidsEventsAreTakenLineByLineFromAPipe() throws {
    let daemon = try RunningDaemon("--rate 900")
    let log = #"tail -n 3 "$PROJECT/Tests/Fixtures/android-events.log""#
    let outcome = try daemon.sandbox.run("\(log) | utter send --json")
    let finished = try outcome.lines.map { try JSONParser.parse(Array($0.utf8)) }.filter {
      $0["type"]?.string == "finished"
    }
    #expect(finished.map { $0["text"]?.string } == ["Saved; two beds\nare free", "Copied"])
    #expect(outcome.status == 0 && outcome.errors.isEmpty)
  }

  @Test func aRecordedFlowReplaysAsItWasHeardAndHoldsNoSecret() throws {
    // The model's lengths are only near the engine's, so no event comes close to the end of an utterance.
    let flow = #"""
      {"type": "screenChanged", "text": "Vault", "tree": [{"label": "tulip", "private": true}, {"id": "s", "value": "tulip", "traits": "secureTextField"}]}
      {"type": "wait"}
      {"at": 500, "type": "focus", "target": "s"}
      {"type": "wait"}
      {"at": 500, "type": "typed", "text": "tulip"}
      {"at": 1200, "type": "valueChanged", "target": "s", "value": "tulips"}
      {"at": 3000, "type": "announcement", "text": "\#(Client.longText)"}
      {"at": 3800, "type": "focus", "target": {"label": "tulip"}}
      """#
    let voice = "--no-hints --rate 300"
    let daemon = try RunningDaemon(
      "--record recorded.jsonl --log-speech \(voice)", in: try Sandbox(["flow.jsonl": flow]))
    let live = try daemon.sandbox.run("utter send flow.jsonl --json")
    daemon.sandbox.end(daemon.process, with: SIGTERM)
    let replayed = try daemon.sandbox.run("utter replay recorded.jsonl --json \(voice)")
    let story = { (lines: [String]) in
      try lines.map { try JSONParser.parse(Array($0.utf8)) }.filter { $0["text"] != nil }.map {
        [$0["type"], $0["text"], $0["reason"]]
      }
    }
    #expect(try story(live.lines) == story(replayed.lines))
    #expect(live.output.contains("interrupted"))
    #expect(!(live.output + daemon.log + daemon.sandbox.folder.read("recorded.jsonl")).contains("tulip"))
  }

  @Test(arguments: 0..<3)
  func aDaemonWritesNoSecretInItsRepliesLogOrRecording(seed: Int) throws {
    var flow = SecretFlow(seed: seed)
    let daemon = try RunningDaemon("--log-speech --record r.jsonl", in: try Sandbox(["flow.jsonl": flow.script()]))
    let sent = try daemon.sandbox.run(
      #"{ echo '{"type": "subscribe"}'; cat flow.jsonl; echo '{"type": "stop"}'; } | utter send --json"#)
    #expect(daemon.sandbox.end(daemon.process, with: SIGTERM) == 0)
    let written = [sent.output, sent.errors, daemon.log, daemon.sandbox.folder.read("r.jsonl")]
    #expect(written.filter(SecretFlow.holdsMarker) == [])
    #expect(sent.output.contains("[private]") && written[3].contains("[private]"))
  }

  @Test func anotherClientsAnnouncementDoesNotGiveAPasswordAway() throws {
    let daemon = try RunningDaemon()
    let (app, other) = (try daemon.connect(), try daemon.connect())
    app.send(#"{"type": "tree", "tree": {"value": "tulip", "traits": "secureTextField"}}"#)
    try app.next("done")
    other.say("Not tulip")
    #expect(try other.outcomes() == ["[private] finished"])
  }

  @Test func aBrokenConfigurationLeavesTheOldOneInForce() throws {
    let daemon = try RunningDaemon(in: try Sandbox(["utter.yaml": "rate: 200"]))
    let client = try daemon.connect()
    for (yaml, logged) in [("rate: 300", "reloaded"), ("rat: 400", "utter.yaml:1: unknown key")] {
      try daemon.sandbox.folder.write(yaml, to: "utter.yaml")
      kill(daemon.process, SIGHUP)
      try eventually("the log says so") { daemon.log.contains(logged) }
      client.send(#"{"type": "status"}"#)
      #expect(try client.next("status")["rate"]?.integer == 300)
    }
  }

  @Test func aWAVFileTakesThePlaceOfTheCard() throws {
    let daemon = try RunningDaemon("--wav heard.wav")
    let sent = try daemon.sandbox.run(
      #"echo '{"type": "focus", "node": {"label": "Hello"}}' | utter send; utter say Hello --wav said.wav"#)
    daemon.sandbox.end(daemon.process, with: SIGTERM)
    #expect(sent.lines.first?.hasSuffix("focus         Hello") == true)
    #expect(try daemon.sandbox.sound(in: "heard.wav") == daemon.sandbox.sound(in: "said.wav"))
    #expect(!daemon.card.isAudible)
    #expect(try daemon.sandbox.run("stat -c %a heard.wav").lines == ["600"])
  }
}
