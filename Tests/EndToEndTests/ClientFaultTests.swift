import Foundation
import Testing

struct ClientFaultTests {
  @Test func badLinesAreRefusedAndTheConnectionGoesOn() throws {
    let daemon = try RunningDaemon()
    let client = try daemon.connect()
    client.write(
      Array("{\"type\": \"fo\n".utf8) + [0xFF, 0xFE, 10] + Array("{\"type\": \"focus\", \"target\": \"x\"}\n".utf8))
    for byte in (#"{"type": "announcement", "text": "é"}"# + "\r\n").utf8 { client.write([byte]) }
    #expect(try client.outcomes() == ["é finished"])
    #expect(client.replies.filter { $0["type"] == "error" }.map { $0["line"]?.integer } == [1, 2, 3])
    try daemon.expectToSpeakAgain(client)
  }

  @Test func aClientThatVanishesIsStillHeard() throws {
    let daemon = try RunningDaemon()
    let subscriber = try daemon.connect()
    try subscriber.subscribe()
    try daemon.connect().write((#"{"type": "announcement", "text": "Bye"}"# + "\n{\"type\": \"st").utf8)
    #expect(try subscriber.next("finished")["text"] == "Bye")
  }

  @Test func twoHundredClientsAreAllAnswered() throws {
    let daemon = try RunningDaemon()
    let clients = try (0..<200).map { _ in try daemon.connect() }
    for (number, client) in clients.enumerated() { client.say("Row \(number)") }
    #expect(try clients.map { try $0.outcomes().count } == Array(repeating: 1, count: 200))
  }

  @Test func whenDescriptorsRunOutNewClientsAreToldAndOldOnesStillHeard() throws {
    // SwiftPM leaves a test runner some of its own, and more after a build.
    let closeInherited = #"for n in $(ls /proc/$$/fd); do ((n > 2)) && eval "exec $n>&-"; done"#
    let daemon = try RunningDaemon(after: closeInherited + "; ulimit -n 48")
    let clients = try (0..<60).map { _ in try daemon.connect() }
    #expect(try clients[59].next("error")["message"]?.string?.contains("already has 16 clients") == true)
    try daemon.expectToSpeakAgain(clients[0])
  }

  @Test func aHighAnnouncementIsHeardThroughAFloodThatReadsNoReplies() throws {
    let daemon = try RunningDaemon()
    let (flooder, other) = (try daemon.connect(), try daemon.connect())
    let flood = { (numbers: Range<Int>) in
      flooder.send(numbers.map { #"{"type": "focus", "node": {"label": "Row \#($0)"}}"# }.joined(separator: "\n"))
    }
    flood(0..<5000)
    other.send(#"{"type": "announcement", "text": "Fire", "priority": "high"}"#)
    flood(5000..<20_000)
    #expect(try other.outcomes() == ["Fire finished"])
    #expect(try flooder.outcomes().count == 20_000)
  }

  @Test func aClientThatNeverReadsIsDroppedAndToldWhy() throws {
    let daemon = try RunningDaemon()
    let deaf = try daemon.connect()
    let line = #"{"type": "wait", "tag": "\#(String(repeating: "x", count: 1000))"}"# + "\n"
    for _ in 0..<17_000 where !daemon.log.contains("dropping client") { deaf.write(line.utf8) }
    #expect(try deaf.next("error")["message"]?.string?.contains("left unread") == true)
    try daemon.expectToSpeakAgain(try daemon.connect())
  }

  @Test func aLargeTreeKeepsItsPlaceAmongItsClientsLines() throws {
    let daemon = try RunningDaemon()
    let client = try daemon.connect()
    client.send(
      #"{"type": "tree", "tree": [\#((0..<5000).map { #"{"id": "\#($0)", "label": "Row"}"# }.joined(separator: ","))]}"#
    )
    client.send(#"{"type": "focus", "target": "4999"}"#)
    #expect(try client.outcomes() == ["Row finished"])
  }
}
