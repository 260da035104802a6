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

  @Test func aLineWithAScreenIsNeverTakenForBrief() {
    #expect(codec.decodeIfBrief(Array(#"{"type": "tree", "Source": "label: Pea"}"#.utf8), line: 1) == nil)
    #expect(codec.decodeIfBrief(Array(#"{"type": "stop"}"#.utf8), line: 1) != nil)
  }

  @Test func aClientReadsEachReplyAsItWasMeant() throws {
    var listener = try Listener()
    listener.send(.announcement("Saved 2 of the files"), .announcement("Tip", priority: .low), .focus(.id("nothing")))
    listener.send(.stop(key: nil), at: 500)
    listener.send(.pause, at: 600)
    for reply in try listener.repliesOnceQuiet() {
      let received = ReceivedReply(bytes: JSONLinesCodec.encode([reply]))
      #expect(received?.decoded?.json.compactText == reply.json.compactText)
    }
  }
}
