import AudioOutput
import Daemon
import Documents
import Glibc
import LiveReader
import POSIX
import SSIP
import ScreenReader
import Support
import TestSupport
import Testing
import TreeFormats
import Wire

/// A whole server in this process, on a manual clock. A phrase lasts a second, and 60 ms of rest end an utterance.
struct ConnectionTests {
  private let folder: Folder
  private let address: SocketPath
  private let clock = ManualClock()
  private let synthesizer = FakeSynthesizer()
  private let loop: EventLoop
  private let speaker: Speaker
  private let reader: LiveReader
  private let server: Server

  init() throws {
    folder = try Folder()
    address = SocketPath(configured: folder["utter.sock"], environment: [:])
    loop = try EventLoop(clock: clock)
    speaker = try Speaker(synthesizer: synthesizer, on: loop) { [clock] _ in FakeDevice(clock: clock) }
    reader = try LiveReader(options: try options(), speaker: speaker, on: loop)
    server = Server(
      listeners: [.jsonLines: try ListeningSocket(at: address, mode: 0o600)],
      reader: reader,
      codec: JSONLinesCodec(options: DumpOptions()), voices: VoiceList(try options(), languages: [], ofEngine: []),
      on: loop,
      log: { Issue.record("\($0)") })
  }

  @Test func aLineIsReadHoweverItsBytesArrive() throws {
    let client = try connect()
    for piece in [#"{"type": "announ"#, #"cement", "text": "Sown"}"#, "\r", "\n"] { send(piece, from: client) }
    wait(2000)
    #expect(replies(to: client) == ["1 accepted", "1 started at 0", "1 finished at 1060", "1 done"])
  }

  @Test(arguments: [true, false])
  func aKiosksKeyGetsAToneOnlyIfNothingAnswersIt(isAnswered: Bool) throws {
    var kiosk = try options()
    kiosk.keypad = [:]
    var hasTone = false
    reader.reconfigure(kiosk) {}
    reader.onReply = { reply, _ in if case .tone = reply { hasTone = true } }
    let answer = isAnswered ? [Event.announcement(Event.Announcement(text: "Sown", queues: true))] : []
    for (number, event) in ([.keypad(.pressed)] + answer + [.keypad(.answered)]).enumerated() {
      wait(2000)
      reader.submit(Submission(Request(event), isBrief: true), as: RequestID(client: 1, number: number))
    }
    wait(2000)
    #expect(hasTone == !isAnswered)
  }

  @Test func aScreenIsReadElsewhereAndTheNextLineWaitsForIt() throws {
    let client = try connect()
    let screen = #"{"type": "tree", "tree": {"id": "total", "label": "Total", "value": "$2"}}"#
    send(screen + "\n" + #"{"type": "focus", "target": "total"}"# + "\n", from: client)
    wait(2000)
    #expect(
      replies(to: client) == ["1 accepted", "1 done", "2 accepted", "2 started at 0", "2 finished at 1060", "2 done"])
    #expect(synthesizer.words == "Total, two dollars")
  }

  @Test func aLongTextReachesTheSynthesizerWholeAPhraseAtATime() throws {
    let client = try connect()
    let repeated = { (sentence: String) in Array(repeating: sentence, count: 60).joined(separator: " ") }
    send(#"{"type": "announcement", "text": "\#(repeated("Sow 12 peas in a row."))"}"# + "\n", from: client)
    wait(60_000)
    #expect(replies(to: client).last == "1 done")
    #expect(synthesizer.words == repeated("Sow twelve peas in a row."))
  }

  @Test func aBadLineIsRefusedAndTheNextIsServed() throws {
    let client = try connect()
    send(#"{"type": "# + "\n\n" + #"{"type": "stop"}"# + "\n", from: client)
    #expect(replies(to: client) == ["1 error", "3 accepted", "3 done"])
  }

  @Test func eachClientHearsOnlyOfItsOwnSpeechOnItsOwnClock() throws {
    let first = try connect()
    send(announcement, from: first)
    wait(300)
    let second = try connect()
    send(#"{"type": "stop"}"# + "\n", from: second)
    send(announcement, from: second)
    wait(2000)
    #expect(replies(to: first) == ["1 accepted", "1 started at 0", "1 interrupted at 300", "1 done"])
    #expect(
      replies(to: second) == ["1 accepted", "1 done", "2 accepted", "2 started at 0", "2 finished at 1060", "2 done"])
  }

  @Test func aPauseEndsWhenItsClientLeaves() throws {
    let (speaking, pausing) = (try connect(), try connect())
    send(announcement, from: speaking)
    wait(300)
    send(#"{"type": "pause"}"# + "\n", from: pausing)
    wait(500)
    shutdown(pausing.number, Int32(SHUT_RDWR))
    wait(2000)
    #expect(replies(to: speaking).suffix(2) == ["1 finished at 1560", "1 done"])
  }

  @Test func aClientThatHasSentAllIsLetGoOnceItsSpeechHasEnded() throws {
    let client = try connect()
    send(announcement, from: client)
    shutdown(client.number, Int32(SHUT_WR))
    wait(1059)
    #expect(replies(to: client) == ["1 accepted", "1 started at 0"])
    wait(1)
    #expect(replies(to: client) == ["1 finished at 1060", "1 done", "closed"])
  }

  private let announcement = #"{"type": "announcement", "text": "Sown"}"# + "\n"

  private func wait(_ milliseconds: Int) {
    clock.advance(loop, by: .milliseconds(milliseconds), awaiting: reader.offload, speaker.offload)
  }

  private func connect() throws -> Descriptor {
    defer { wait(0) }
    return try #require(try address.connect())
  }

  private func send(_ text: String, from client: Descriptor) {
    #expect(write(client.number, text, text.utf8.count) == text.utf8.count)
    wait(0)
  }

  /// The replies that have come since the last call for this client.
  private func replies(to client: Descriptor) -> [String] {
    var (buffer, replies) = (LineBuffer(), [String]())
    while !buffer.isAtEnd, client.waitUntilReadable(for: .zero) { buffer.fill(from: client.number) }
    while let line = try? buffer.next()?.get(), let reply = try? JSONParser.parse(line.bytes) {
      let time = reply["at"].map { " at \($0.compactText)" } ?? ""
      replies.append("\(reply["line"]?.compactText ?? "") \(reply["type"]?.string ?? "")\(time)")
    }
    return replies + (buffer.isAtEnd ? ["closed"] : [])
  }
}
