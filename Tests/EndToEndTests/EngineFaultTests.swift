import Documents
import Foundation
import Testing

struct EngineFaultTests {
  @Test func textThatCrashesTheEngineCostsOnlyItsOwnUtterance() throws {
    let daemon = try RunningDaemon()
    let client = try daemon.connect()
    client.send(#"{"type": "focus", "node": {"label": "\u28FF", "language": "ar", "sayAs": "verbatim"}}"#)
    #expect(try client.outcomes() == ["\u{28FF} dropped engineFailed"])
    try daemon.expectToSpeakAgain(client)
  }

  /// The victims are the engine's parent, its workers, or all of them.
  @Test(arguments: [SIGKILL, SIGSTOP], [0..<1, 1..<9, 0..<9])
  func anEngineThatIsKilledOrHangsIsReplaced(signal: Int32, victims: Range<Int>) throws {
    let daemon = try RunningDaemon()
    let client = try daemon.connect()
    try eventually("both spares are waiting") { daemon.engineProcesses.count == 3 }
    for (index, process) in daemon.engineProcesses.enumerated() where victims.contains(index) { kill(process, signal) }
    try daemon.expectToSpeakAgain(client)
    try daemon.expectToSpeakAgain(client)
  }

  /// The first engine process is forked from the daemon, which has its sockets open by then.
  @Test func theEngineHoldsNothingOfTheDaemonsAndOutlastsAReload() throws {
    let daemon = try RunningDaemon()
    let engine = try #require(daemon.engineProcesses.first)
    try eventually("it has its three streams and one socket") {
      (try? Files.names(in: "/proc/\(engine)/fd"))?.count == 4
    }
    kill(engine, SIGHUP)
    try daemon.expectToSpeakAgain(try daemon.connect())
    #expect(daemon.engineProcesses.first == engine)
  }

  @Test func noProcessOutlivesADaemonThatIsKilled() throws {
    let daemon = try RunningDaemon()
    try eventually("both spares are waiting") { daemon.engineProcesses.count == 3 }
    let processes = daemon.engineProcesses
    daemon.sandbox.end(daemon.process, with: SIGKILL)
    try eventually("the engine is gone") {
      processes.allSatisfy { ((try? Files.read("/proc/\($0)/cmdline")) ?? []).isEmpty }
    }
  }

  @Test func labelsAreNeverCommandsToTheEngine() throws {
    let sandbox = try Sandbox()
    try sandbox.run(#"utter say $'\x01 Main [[Page]] [\x02' --wav odd.wav; utter say 'Main Page' --wav plain.wav"#)
    #expect(try sandbox.sound(in: "odd.wav") == sandbox.sound(in: "plain.wav"))
  }

  @Test(arguments: ["en", "it"])
  func aLongRunOfNumbersIsSpokenToItsEnd(language: String) throws {
    let sandbox = try Sandbox()
    let lengths = try [20, 200].map { count in
      try sandbox.run("utter say '\(String(repeating: "n 777 ", count: count))' --language \(language) --wav run.wav")
      return Double(try sandbox.sound(in: "run.wav").count)
    }
    #expect(lengths[1] > 9.5 * lengths[0])
  }

  @Test func missingDataIsExplained() throws {
    let outcome = try Sandbox(["empty/espeak-ng-data/x": ""]).run("ESPEAK_DATA_PATH=empty utter say Hi")
    #expect(outcome.status == 3 && outcome.errors.contains("cannot read its data"))
  }
}
