import Support
import TestSupport
import Testing

@testable import Chromium

struct WebSocketFramingTests {
  private func frame(_ first: UInt8, _ payload: [UInt8]) -> [UInt8] {
    let bigEndian = withUnsafeBytes(of: UInt64(payload.count).bigEndian, Array.init)
    let length: [UInt8] =
      payload.count < 126 ? [bigEndian[7]] : payload.count < 65536 ? [126] + bigEndian.suffix(2) : [127] + bigEndian
    return [first] + length + payload
  }

  private func unmasked(_ frame: [UInt8], headerSize: Int) -> [UInt8] {
    frame.dropFirst(headerSize + 4).enumerated().map { $1 ^ frame[headerSize + $0 % 4] }
  }

  @Test(arguments: 0..<20)
  func messagesComeWholeHoweverTheyAreCut(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let messages = (0..<5).map { index in [UInt8](repeating: index, count: random.pick([0, 1, 125, 126, 65535, 65536]))
    }
    var stream = messages.flatMap { message -> [UInt8] in
      let cut = random.below(message.count + 1)
      let inTwo = frame(0x01, Array(message[..<cut])) + frame(0x8A, [1]) + frame(0x80, Array(message[cut...]))
      return random.pick([frame(0x81, message), inTwo])
    }[...]
    var (framing, arrivals) = (WebSocketFraming(), [Incoming]())
    while !stream.isEmpty {
      let count = random.pick([1, 1, 3, 200, 70000])
      arrivals += try framing.take(Array(stream.prefix(count)))
      stream = stream.dropFirst(count)
    }
    #expect(arrivals == messages.map(Incoming.message))
  }

  @Test(arguments: [(5, [0x81, 0x85]), (300, [0x81, 0xFE, 1, 44]), (65536, [0x81, 0xFF, 0, 0, 0, 0, 0, 1, 0, 0])])
  func whatIsSentIsMasked(size: Int, header: [UInt8]) {
    let message = [UInt8](repeating: 7, count: size)
    let sent = WebSocketFraming().bytes(of: message)
    #expect(sent.starts(with: header))
    #expect(unmasked(sent, headerSize: header.count) == message)
  }

  @Test func aPingIsAnsweredAndACloseEnds() throws {
    var framing = WebSocketFraming()
    let arrivals = try framing.take(frame(0x89, [4, 2]) + frame(0x88, []))
    guard case .answerDue(let pong) = try #require(arrivals.first) else { throw Diagnostic("no pong") }
    #expect(pong.first == 0x8A && unmasked(pong, headerSize: 2) == [4, 2])
    #expect(arrivals.last == .end)
  }

  @Test func aMessagePastTheLimitCostsNoOther() throws {
    var framing = WebSocketFraming(limit: 100)
    let arrivals = try framing.take(frame(0x81, [UInt8](repeating: 1, count: 101)) + frame(0x81, [2]))
    #expect(arrivals == [.oversized(start: [UInt8](repeating: 1, count: 64)), .message([2])])
  }

  @Test(arguments: [
    [0xC1, 0], [0x83, 0], [0x81, 0x80], [0x80, 0], [0x09, 0], [0x89, 126, 0, 200], [0x01, 0, 0x81, 0],
    [0x81, 127, 0xFF, 0, 0, 0, 0, 0, 0, 0],
  ])
  func aFrameAgainstTheProtocolIsRefused(bytes: [UInt8]) {
    var framing = WebSocketFraming()
    #expect(throws: Diagnostic.self) { try framing.take(bytes) }
  }

  @Test func aZeroByteEndsEachMessageOnAPipe() {
    var framing = PipeFraming()
    #expect(framing.take([1, 0, 2]) + framing.take([3, 0, 0]) == [.message([1]), .message([2, 3]), .message([])])
  }
}
