import Documents
import Foundation
import Testing

/// Tests/Devices/sound-server, in a sandbox.
private final class SoundServer {
  let sandbox: Sandbox
  private let kind: String
  private var script: pid_t?
  private var daemon: RunningDaemon?

  init(_ kind: String) throws { (self.kind, sandbox) = (kind, try Sandbox()) }
  deinit { stop() }

  /// Starts a server and a daemon that plays on it, and connects a client to the daemon.
  static func running(_ kind: String) throws -> (server: SoundServer, client: Client) {
    let server = try SoundServer(kind)
    try server.start()
    return (server, try server.connectToDaemon())
  }

  /// All that its sink has played since it was last started.
  var played: [Int16] {
    ((try? Files.read(sandbox.folder["sink.raw"])) ?? []).withUnsafeBytes { Array($0.bindMemory(to: Int16.self)) }
  }

  func start() throws {
    try sandbox.folder.write("", to: "sink.raw")
    script = try sandbox.start(#"exec "$PROJECT"/Tests/Devices/sound-server \#(kind) >sink.raw 2>server.log"#)
    try eventually("the sink is being recorded") { !played.isEmpty }
  }

  func stop() { _ = script.take().map { sandbox.end($0, with: SIGTERM) } }
  func freeze() throws { try sandbox.run("kill -STOP $(cat server.pid)") }

  /// Starts a daemon that plays on this server.
  func connectToDaemon() throws -> Client {
    daemon = try RunningDaemon("--device \(kind)", in: sandbox)
    return try #require(daemon).connect()
  }

  func endDaemon() -> Int32? { daemon.map { sandbox.end($0.process, with: SIGTERM) } }

  func startLongSpeech(from client: Client) throws {
    client.say(Client.longText)
    try eventually("the sink is loud") { played.suffix(100).peak > 3000 }
  }

  func awaitQuiet() throws {
    let (start, halfASecond) = (played.count, 24_000)
    try eventually("the sink is quiet") { played.count > start + halfASecond && played.suffix(halfASecond).peak == 0 }
  }

  func expectToPlay(_ client: Client, at place: SourceLocation = #_sourceLocation) throws {
    let before = played.count
    client.say("Hello")
    #expect(try client.outcomes() == ["Hello finished"], sourceLocation: place)
    try eventually("the sink has played it", at: place) { played.dropFirst(before).peak > 3000 }
  }
}

extension Collection<Int16> {
  fileprivate var peak: UInt16 { lazy.map(\.magnitude).max() ?? 0 }
}

extension HeavyTests {
  struct SoundServerTests {
    static let kinds = ["pipewire", "pulse"]

    @Test(arguments: kinds)
    func aServerThatIsNotYetUpMeansSilenceAndThenSpeech(kind: String) throws {
      let server = try SoundServer(kind)
      let client = try server.connectToDaemon()
      client.say("Unheard")
      #expect(try client.outcomes() == ["Unheard finished"])
      try server.start()
      try server.expectToPlay(client)
      #expect(server.sandbox.folder.read("log").contains("Keeping time in silence"))
    }

    @Test(arguments: kinds)
    func aNewFocusCutsTheSpeechAndTheSinkHearsIt(kind: String) throws {
      let (server, client) = try SoundServer.running(kind)
      client.say(Client.longText)
      try client.next("started")
      client.say("Hello")
      #expect(try client.outcomes() == ["\(Client.longText) interrupted focus", "Hello finished"])
      try eventually("the sink has heard it") { server.played.peak > 3000 }
    }

    @Test(arguments: kinds, [false, true])
    func theFirstUtteranceAfterARestartIsHeard(kind: String, isInMidSpeech: Bool) throws {
      let (server, client) = try SoundServer.running(kind)
      try server.expectToPlay(client)
      if isInMidSpeech {
        client.say(Client.longText)
        try client.next("started")
      }
      server.stop()
      #expect(try client.outcomes() == (isInMidSpeech ? ["\(Client.longText) interrupted deviceLost"] : []))
      try server.start()
      try server.expectToPlay(client)
    }

    @Test(arguments: kinds)
    func aFrozenServerHoldsUpNoClientAndNoSignal(kind: String) throws {
      let (server, client) = try SoundServer.running(kind)
      client.say(Client.longText)
      try client.next("started")
      try server.freeze()
      client.say("Unheard")
      #expect(try client.outcomes().count == 2)

      server.stop()
      try server.start()
      try server.expectToPlay(client)
      try server.freeze()
      client.say("Unheard")
      try client.next("accepted")
      #expect(server.endDaemon() == 0)
    }

    @Test(arguments: kinds)
    func speechThatAFrozenServerNeverPlaysIsReportedLost(kind: String) throws {
      let (server, client) = try SoundServer.running(kind)
      try server.startLongSpeech(from: client)
      try server.freeze()
      #expect(try client.outcomes() == ["\(Client.longText) interrupted deviceLost"])
    }

    @Test(arguments: kinds)
    func nothingOfCutSpeechIsPlayedAheadOfTheNextSound(kind: String) throws {
      let (server, client) = try SoundServer.running(kind)
      try server.startLongSpeech(from: client)
      client.send(#"{"type": "stop"}"#)
      try server.awaitQuiet()

      let before = server.played.count
      client.send(#"{"type": "set", "volume": 0}"#)
      client.send(#"{"type": "screenChanged"}"#)
      _ = try client.outcomes()
      try server.awaitQuiet()
      #expect(server.played.dropFirst(before).peak == 0)
    }
  }
}
