import Replay
import Testing
import TreeFormats
import Wire

struct JSONLinesCodecTests {
  private let codec = JSONLinesCodec(options: DumpOptions())

  @Test(arguments: [
    #""type":"announcement","text":"Sown","priority":"high","queue":true,"key":"k","expires":400"#,
    #""type":"focus","target":{"label":"Pea","nth":2}"#, #""type":"move","to":"last","by":"heading""#,
    #""type":"valueChanged","target":"pea","value":"Up","traits":["selected"]"#,
    #""type":"stop","key":"k""#, #""type":"set","rate":300,"hints":false"#, #""type":"readAll""#,
  ])
  func anEventIsWrittenAsItWasRead(keys: String) throws {
    let line = #"{"at":250,\#(keys)}"#
    let decoded = try #require(codec.decode(Array(line.utf8), line: 1))
    let encoded = JSONLinesCodec.encode(try decoded.request.event.get(), at: try #require(decoded.at))
    #expect(String(decoding: encoded, as: UTF8.self) == line + "\n")
  }

  @Test func aRefusalKeepsItsTagAndSuggestsTheNearestType() throws {
    let decoded = try #require(codec.decode(Array(#"{"type": "focsu", "tag": 7}"#.utf8), line: 3))
    #expect(fault { try decoded.request.event.get() }.hasSuffix(#"unknown event type "focsu"; did you mean "focus"?"#))
    #expect(ReplyLine(.done, to: decoded.address).json.compactText == #"{"type":"done","line":3,"tag":7}"#)
  }

  @Test func aBlankLineIsNoRequest() { #expect(codec.decode(Array(" \t\r".utf8), line: 1) == nil) }

  @Test(arguments: [
    (#"{"type": "tree", "Source": "label: Pea"}"#, "notBrief"), (#"{"type": "stop"}"#, "decoded"), ("\r", "blank"),
  ])
  func onlyALineWithoutAScreenIsDecodedOnTheServingThread(line: String, outcome: String) {
    #expect("\(codec.decodeIfBrief(Array(line.utf8), size: line.utf8.count, line: 1))".hasPrefix(outcome))
  }

  @Test func aClientReadsEachReplyAsItWasMeant() throws {
    let script = #"""
      {"type": "announcement", "text": "Saved 2 of the files", "tag": [1]} {"type": "focus", "target": "nothing"}
      {"type": "announcement", "text": "Tip", "priority": "low"} {"type": "stop", "at": 500} {"type": "repeat"}
      {"type": "wait"} {"type": "announcement", "text": "Sown"} {"type": "pause"}
      """#
    let replies = Replay(eventLines(script), options: try options()).replies + [ReplyLine(.device(.ready), to: nil)]
    #expect(Set(replies.compactMap { $0.json["type"]?.string }).count == 9)
    for reply in replies {
      let received = ReceivedReply(bytes: JSONLinesCodec.encode([reply]))
      #expect(received?.decoded?.json.compactText == reply.json.compactText)
    }
  }
}
