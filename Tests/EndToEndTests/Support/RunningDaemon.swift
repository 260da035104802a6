import AudioOutput
import Daemon
import Documents
import Foundation
import POSIX
import Testing

/// `utter serve`, in a sandbox.
final class RunningDaemon {
  let sandbox: Sandbox
  let process: pid_t

  var log: String { sandbox.folder.read("log") }
  var card: Card { sandbox.card }

  init(_ flags: String = "", in sandbox: Sandbox? = nil, after setUp: String = ":") throws {
    self.sandbox = try sandbox ?? Sandbox()
    try self.sandbox.folder.write("", to: "log")
    process = try self.sandbox.start("\(setUp); exec utter serve \(flags) >>log 2>&1")
    try eventually("the daemon listens") { log.contains("listening on") }
  }

  deinit { #expect(!log.contains("ThreadSanitizer"), "\(log)") }

  func connect() throws -> Client { try Client(path: sandbox.folder["utter.sock"]) }

  /// The engine's parent, and then its workers.
  var engineProcesses: [pid_t] {
    func children(of parent: pid_t) -> [pid_t] {
      let list = (try? Files.read("/proc/\(parent)/task/\(parent)/children")) ?? []
      return list.split(separator: 32).compactMap { pid_t(String(decoding: $0, as: UTF8.self)) }
    }
    return children(of: process).flatMap { [$0] + children(of: $0) }
  }

  /// After any fault, the next utterance must be heard whole.
  func expectToSpeakAgain(_ client: Client, at place: SourceLocation = #_sourceLocation) throws {
    let again = try sandbox.sound(ofSaying: "Again")
    let before = card.samples.count
    client.say("Again")
    #expect(try client.outcomes() == ["Again finished"], sourceLocation: place)
    #expect(card.samples.dropFirst(before).contains(again), sourceLocation: place)
  }
}

/// A connection to the daemon's JSON Lines socket.
final class Client {
  static let longText =
    "we were all away on a long rowing rally all year in a lonely lemon alley and then we were away again"

  let socket: Descriptor
  private(set) var replies: [JSON] = []
  private var pending: [UInt8] = []
  private var unansweredLines = 0
  /// How many of the replies `outcomes` has already looked at.
  private var reported = 0

  init(path: String) throws { socket = try #require(try SocketPath(configured: path, environment: [:]).connect()) }

  func write(_ bytes: some Collection<UInt8>) {
    unansweredLines += bytes.count { $0 == 10 }
    var rest = Array(bytes)[...]
    while case let count = rest.withUnsafeBytes({
      Glibc.send(socket.number, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
    }), count > 0 {
      rest = rest.dropFirst(count)
    }
  }

  func send(_ line: String) { write((line + "\n").utf8) }
  func say(_ label: String) { send(#"{"type": "focus", "node": {"label": "\#(label)"}}"#) }

  func subscribe() throws {
    send(#"{"type": "subscribe"}"#)
    try next("done")
  }

  /// Reads on to the next reply of a type.
  @discardableResult
  func next(_ type: String) throws -> JSON {
    while true {
      let reply = try #require(try read(), "the connection closed before any \(type)")
      if reply["type"]?.string == type { return reply }
    }
  }

  /// Waits until every line is answered, and gives each ending since the last call. None may have ended twice.
  func outcomes() throws -> [String] {
    while unansweredLines > 0 { _ = try #require(try read(), "the connection closed with lines unanswered") }
    let isEnding = { (reply: JSON) in ["finished", "interrupted", "dropped"].contains(reply["type"]?.string) }
    let ended = replies.filter(isEnding).map { $0["utterance"]?.integer }
    #expect(Set(ended).count == ended.count)
    let started = Set(replies.filter { $0["type"] == "started" }.map { $0["utterance"]?.integer })
    #expect(started.isSubset(of: ended))
    defer { reported = replies.count }
    return replies[reported...].filter(isEnding).map { reply in
      ["text", "type", "reason"].compactMap { reply[$0]?.string }.joined(separator: " ")
    }
  }

  /// `nil` once the daemon has closed the connection.
  func read() throws -> JSON? {
    while !pending.contains(10) {
      try #require(socket.waitUntilReadable(for: .seconds(120)), "the daemon went quiet")
      var chunk = [UInt8](repeating: 0, count: 2048)
      let count = Glibc.read(socket.number, &chunk, chunk.count)
      guard count > 0 else { return nil }
      pending += chunk[..<count]
    }
    let line = Array(pending.prefix { $0 != 10 })
    pending.removeFirst(line.count + 1)
    let reply = try JSONParser.parse(line)
    replies.append(reply)
    if ["done", "error"].contains(reply["type"]?.string) { unansweredLines -= 1 }
    return reply
  }
}
