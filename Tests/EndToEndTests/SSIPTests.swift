import Documents
import Foundation
import POSIX
import Testing

struct SSIPTests {
  private let marked =
    #"<speak><mark name="a"/>Gate <mark name="b"/>code <mark name="c"/>481920<mark name="d"/></speak>"#

  @Test func markedSpeechSoundsJustAsPlainTextDoesAndSubscribersHearOfIt() throws {
    let daemon = try RunningDaemon("--ssip auto")
    let (subscriber, client) = (try daemon.connect(), try daemon.connectBySSIP(setting: "SSML_MODE on"))
    try subscriber.subscribe()
    try client.say(marked)
    #expect(try client.news(upTo: 702) == ["701", "a", "b", "c", "d", "702"])

    let report = try subscriber.next("finished")
    #expect(report["kind"] == "announcement" && report["spoken"] == "Gate code four eight one, nine two zero")
    let plain = try daemon.sandbox.sound(ofSaying: "Gate code 481920")
    #expect(daemon.card.samples.trimmed == plain)
  }

  @Test func aStoredVoiceAndSSMLsProsodyReachTheEngine() throws {
    let daemon = try RunningDaemon("--ssip auto")
    let client = try daemon.connectBySSIP(setting: "SSML_MODE on", "SYNTHESIS_VOICE English (America)+female2")
    try client.say(#"<speak><prosody rate="200%" volume="50%">Sow the peas</prosody></speak>"#)
    try client.news(upTo: 702)
    try daemon.sandbox.run(
      "mkdir voices; echo '{variant: f2, rate: 350, volume: 50}' >voices/own.yaml; touch utter.yaml")
    let own = try daemon.sandbox.sound(ofSaying: "Sow the peas", flags: "--voice own")
    #expect(daemon.card.samples.trimmed == own)
  }

  @Test func aMarkIsNotReportedBeforeTheCardHasPlayedUpToIt() throws {
    let daemon = try RunningDaemon("--ssip auto --rate 400")
    let client = try daemon.connectBySSIP(setting: "SSML_MODE on")
    let opening = Array(repeating: "It costs $19.99 a day.", count: 8).joined(separator: " ")
    let openingSound = try daemon.sandbox.sound(ofSaying: opening, flags: "--rate 400")
    try client.say(#"<speak>\#(opening) <mark name="m"/>\#(Client.longText)</speak>"#)
    try client.news(upTo: 700)
    try client.ask("CANCEL self")
    #expect(try client.news(upTo: 703) == ["703"])
    let tenthOfASecond = 2205
    #expect(daemon.card.samples.count > openingSound.count - tenthOfASecond)
  }

  @Test func aPausedMessageLetsAnotherClientSpeakAndThenGoesOnToItsEnd() throws {
    let daemon = try RunningDaemon("--ssip auto --rate 300")
    let (paused, other) = (try daemon.connectBySSIP(), try daemon.connectBySSIP())
    let whole = try daemon.sandbox.sound(ofSaying: Client.longText, flags: "--rate 300")
    try paused.say(Client.longText)
    try eventually("some of it has been heard") { daemon.card.samples.count > 8000 }
    try paused.ask("PAUSE self")
    try other.say("Yes")
    #expect(try other.news(upTo: 702) == ["701", "702"])

    let before = daemon.card.samples.count
    try paused.ask("RESUME self")
    #expect(try paused.news(upTo: 702) == ["701", "704", "705", "702"])
    let rest = Array(daemon.card.samples.dropFirst(before)).trimmed
    #expect(rest.count < whole.count - 4000 && rest.suffix(10_000) == whole.suffix(10_000))
  }

  @Test func speechOutlivesItsClientAndAPauseDoesNot() throws {
    let daemon = try RunningDaemon("--ssip auto")
    var client: SSIPClient? = try daemon.connectBySSIP()
    try client?.ask("PAUSE all")
    try client?.say("Goodbye")
    #expect(try client?.ask("QUIT").code == 231 && client?.socket.receive() == [])
    client = nil
    try eventually("it is heard") { daemon.card.isAudible }
  }

  @Test func anEmptyMessageEndsAndAnEndlessLineLeavesTheConnectionUsable() throws {
    let daemon = try RunningDaemon("--ssip auto")
    let client = try daemon.connectBySSIP()
    let endless = String(repeating: "a", count: 3_000_000)
    #expect(try [client.ask(endless), client.say(endless), client.say(" ")].map(\.code) == [500, 420, 225])
    #expect(try client.news(upTo: 702) == ["701", "702"] && !daemon.card.isAudible)
  }

  @Test(arguments: [false, true])
  func whatIsSaidIsNeverLoggedAndIsRecordedOnlyOnRequest(isAskedFor: Bool) throws {
    let daemon = try RunningDaemon(
      "--ssip auto --log-speech --record flow.jsonl" + (isAskedFor ? " --record-ssip" : ""))
    let client = try daemon.connectBySSIP()
    try client.say("quince")
    try client.news(upTo: 702)
    try client.ask("SET self RATE quince")
    try client.say(Client.longText)
    #expect(daemon.sandbox.end(daemon.process, with: SIGTERM) == 0)
    #expect(try client.news(upTo: 703).last == "703")

    #expect(!daemon.log.contains("quince"))
    #expect(daemon.sandbox.folder.read("flow.jsonl").isEmpty != isAskedFor)
    #expect(try daemon.sandbox.run("utter replay flow.jsonl").output.contains("quince") == isAskedFor)
  }

  @Test func theSocketIsTheOwnersAloneAndGoesWithTheDaemon() throws {
    let daemon = try RunningDaemon("--socket-mode 0666", in: try Sandbox(["utter.yaml": "ssip: auto"]))
    #expect(
      try daemon.sandbox.run("stat -c %a speech-dispatcher speech-dispatcher/speechd.sock").lines == ["700", "600"])
    #expect(try daemon.sandbox.run("utter doctor").output.contains("SSIP clients reach utter"))
    daemon.sandbox.end(daemon.process, with: SIGTERM)
    #expect(try daemon.sandbox.run("utter doctor").output.contains("SSIP clients find nobody"))
  }

  @Test func anotherServersSocketIsLeftAlone() throws {
    let server = """
      import socket
      listener = socket.socket(socket.AF_UNIX); listener.bind("other"); listener.listen(); open("ready", "w")
      while client := listener.accept()[0]:
        if client.recv(99): client.sendall(b"250-espeak-ng\\r\\n250 OK MODULE LIST SENT\\r\\n")
      """
    let sandbox = try Sandbox(["server.py": server])
    _ = try sandbox.start("exec python3 server.py")
    try eventually("it listens") { Files.exists(sandbox.folder["ready"]) }
    let address = "SPEECHD_ADDRESS=unix_socket:$PWD/other"
    let outcome = try sandbox.run("\(address) utter serve --ssip auto")
    #expect(
      outcome.status == 2 && outcome.errors.contains("already listening") && !Files.exists(sandbox.folder["utter.sock"])
    )
    #expect(try sandbox.run("\(address) utter doctor").output.contains("SSIP clients reach Speech Dispatcher"))
  }

  @Test func anAddressThatCannotBeAskedIsNoFaultOfUtters() throws {
    let outcome = try Sandbox().run("mkdir -m 777 speech-dispatcher; utter doctor")
    #expect(outcome.status == 0 && outcome.output.contains("note: ssip:"))
  }

  @Test func withoutBeingAskedTheDaemonServesNoSSIP() throws {
    let daemon = try RunningDaemon()
    #expect(try daemon.sandbox.run("find . -type s").lines == ["./utter.sock"])
  }
}
