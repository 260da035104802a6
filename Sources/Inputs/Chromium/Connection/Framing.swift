import Support

/// How messages are told apart in a stream of bytes.
package protocol Framing {
  func bytes(of message: [UInt8]) -> [UInt8]

  /// Takes bytes however they happen to arrive, and gives what they complete. It throws if the stream makes no sense.
  mutating func take(_ bytes: [UInt8]) throws -> [Incoming]
}

package enum Incoming: Equatable {
  case message([UInt8])
  /// A message past the limit, of which only the start was kept.
  case oversized(start: [UInt8])
  /// These bytes are to be sent back.
  case answerDue([UInt8])
  case end
}

/// A message that is still arriving. Past the limit, the rest is thrown away as it comes.
struct PartialMessage {
  private static let startThatIsKept = 64

  private let limit: Int
  private var bytes: [UInt8] = []
  private var isOversized = false

  init(limit: Int) { self.limit = limit }

  mutating func append(_ more: ArraySlice<UInt8>) {
    guard !isOversized else { return }
    bytes += more
    isOversized = bytes.count > limit
    if isOversized { bytes = Array(bytes.prefix(Self.startThatIsKept)) }
  }

  /// Gives the message, and starts an empty one.
  mutating func end() -> Incoming {
    defer { self = PartialMessage(limit: limit) }
    return isOversized ? .oversized(start: bytes) : .message(bytes)
  }
}

/// The framing of `--remote-debugging-pipe`, where a zero byte ends each message.
struct PipeFraming: Framing {
  private var partial = PartialMessage(limit: Limits.bytes)

  func bytes(of message: [UInt8]) -> [UInt8] { message + [0] }

  mutating func take(_ bytes: [UInt8]) -> [Incoming] {
    var arrivals: [Incoming] = []
    var start = 0
    while let end = bytes.offset(of: "\0", from: start) {
      partial.append(bytes[start..<end])
      arrivals.append(partial.end())
      start = end + 1
    }
    partial.append(bytes[start...])
    return arrivals
  }
}
