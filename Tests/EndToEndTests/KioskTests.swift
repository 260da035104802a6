import Glibc
import Testing

struct KioskTests {
  private let privateAnnouncement = #"{"type": "announcement", "text": "\#(Client.longText)", "private": true}"#

  private func soundOfHiddenText(in sandbox: Sandbox) throws -> [Int16] {
    try sandbox.run(#"echo '{"type": "announcement", "text": "hidden for privacy"}' | utter replay - --wav a.wav"#)
    return try sandbox.sound(in: "a.wav")
  }

  @Test(arguments: [100, 0])
  func aStepOfVolumeIsHeardInTheSpeechInProgress(startingAt volume: Int) throws {
    let daemon = try RunningDaemon("--volume \(volume)")
    let client = try daemon.connect()
    client.say(Client.longText)
    try client.next("started")
    client.send(#"{"type": "set", "volume": "\#(volume == 0 ? "+" : "-")50"}"#)
    #expect(try client.outcomes() == ["\(Client.longText) finished"])

    let whole = try daemon.sandbox.sound(ofSaying: Client.longText)
    let halved = whole.map { $0 / 2 }.trimmed
    #expect(daemon.card.samples.trimmed.suffix(20_000) == halved.suffix(20_000))
  }

  @Test func speechFollowsTheHeadphonesInAndNothingPrivateFollowsThemOut() throws {
    let daemon = try RunningDaemon(in: try Sandbox(["utter.yaml": "speakPrivate: false"]))
    let (client, headphones) = (try daemon.connect(), daemon.sandbox.headphones)
    client.send(#"{"type": "set", "device": "headphones", "speakPrivate": true}"#)
    client.send(privateAnnouncement)
    try eventually("the headphones have some of it") { headphones.isAudible }
    client.send(#"{"type": "set", "device": "default", "speakPrivate": false}"#)
    #expect(try client.outcomes() == ["[private] finished"])
    #expect(daemon.card.samples.trimmed == (try soundOfHiddenText(in: daemon.sandbox)))
  }

  /// Either private text is turned off, or it is sent to headphones that cannot be opened.
  @Test(arguments: [(#""speakPrivate": false"#, true), (#""device": "missing""#, false)])
  func aReloadPutsNothingPrivateOnTheLoudspeaker(setting: String, saysHidden: Bool) throws {
    let daemon = try RunningDaemon()
    let client = try daemon.connect()
    client.send(#"{"type": "set", \#(setting)}"#)
    try client.next("done")
    kill(daemon.process, SIGHUP)
    try eventually("it has reloaded") { daemon.log.contains("reloaded") }
    client.send(#"{"type": "announcement", "text": "Quince", "private": true}"#)
    #expect(try client.outcomes() == ["[private] finished"])
    #expect(daemon.card.samples.trimmed == (saysHidden ? try soundOfHiddenText(in: daemon.sandbox) : []))
  }

  @Test func headphonesThatCannotBeOpenedDoNotLeaveTheSoundOnTheLoudspeaker() throws {
    let daemon = try RunningDaemon("--rate 400")
    let client = try daemon.connect()
    client.send(#"{"type": "set", "device": "missing"}"#)
    client.send(privateAnnouncement)
    #expect(try client.outcomes() == ["[private] finished"] && !daemon.card.isAudible)
    client.send(#"{"type": "reset"}"#)
    client.say("Welcome")
    #expect(try client.outcomes() == ["Welcome finished"] && daemon.card.isAudible)
  }

  @Test func aRecordingOfTheCashMachineReplaysAsItDoesAndHoldsNoSecret() throws {
    let sandbox = try Sandbox()
    try sandbox.run(#"cp -r "$PROJECT"/Examples/CashMachine/* .; grep -v '"wait"' withdrawal.jsonl >hurried.jsonl"#)
    let daemon = try RunningDaemon("--record recorded.jsonl", in: sandbox)
    try sandbox.run("utter send hurried.jsonl")
    #expect(sandbox.end(daemon.process, with: SIGTERM) == 0)

    let texts = { (script: String) in
      try sandbox.run(#"sed 's/"at":[0-9]*,//' \#(script) | utter replay - --paced | grep -v 'said as' | cut -c 9-"#)
        .lines
    }
    #expect(try texts("recorded.jsonl") == texts("hurried.jsonl") && texts("recorded.jsonl").count > 10)
    #expect(!sandbox.folder.read("recorded.jsonl").contains("182.40"))
  }
}
