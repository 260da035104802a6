import Support

/// A client's side of RFC 6455, after the handshake and without extensions. Foundation's needs a libcurl with
/// WebSockets, which Debian's lacks.
package struct WebSocketFraming: Framing {
  private enum Opcode: UInt8 {
    case continuation = 0
    case text, binary
    case close = 8
    case ping, pong

    var isControl: Bool { rawValue >= Self.close.rawValue }
  }

  /// The bits of a frame's first two bytes.
  private enum Bits {
    static let isFinal: UInt8 = 0x80
    static let isMasked: UInt8 = 0x80
    static let length: UInt8 = 0x7F
  }

  /// A length up to `longestShort` stands in the second byte. The two values above it say how many bytes hold it.
  private enum Length {
    static let longestShort = 125
    static let inTwoBytes: UInt8 = 126
    static let inEightBytes: UInt8 = 127
  }

  private struct Frame {
    let opcode: Opcode
    let isFinal: Bool
    var missingBytes: Int
  }

  private static let shortestHeader = 2

  private var header: [UInt8] = []
  /// The frame whose payload is arriving.
  private var frame: Frame?
  private var message: PartialMessage
  private var isInsideMessage = false
  private var controlPayload: [UInt8] = []

  package init(limit: Int = Limits.bytes) { message = PartialMessage(limit: limit) }

  package func bytes(of message: [UInt8]) -> [UInt8] { Self.frame(.text, message) }

  package mutating func take(_ bytes: [UInt8]) throws -> [Incoming] {
    var rest = bytes[...]
    var arrivals: [Incoming] = []
    while var current = try frame.take() ?? readHeader(from: &rest) {
      let payload = rest.prefix(current.missingBytes)
      rest = rest.dropFirst(payload.count)
      current.missingBytes -= payload.count
      if current.opcode.isControl { controlPayload += payload } else { message.append(payload) }
      guard current.missingBytes == 0 else {
        frame = current
        break
      }
      if let arrival = end(current) { arrivals.append(arrival) }
    }
    return arrivals
  }

  private static func frame(_ opcode: Opcode, _ payload: [UInt8]) -> [UInt8] {
    let bigEndian = { (count: Int) in withUnsafeBytes(of: UInt64(payload.count).bigEndian) { Array($0.suffix(count)) } }
    let length: [UInt8] =
      switch payload.count {
      case ...Length.longestShort: [UInt8(payload.count)]
      case ...Int(UInt16.max): [Length.inTwoBytes] + bigEndian(2)
      default: [Length.inEightBytes] + bigEndian(8)
      }
    let mask = withUnsafeBytes(of: UInt32.random(in: .min ... .max), Array.init)
    let masked = payload.enumerated().map { $1 ^ mask[$0 % mask.count] }
    return [Bits.isFinal | opcode.rawValue, Bits.isMasked | length[0]] + length.dropFirst() + mask + masked
  }

  private var headerSize: Int {
    switch header.dropFirst().first.map({ $0 & Bits.length }) {
    case Length.inTwoBytes: Self.shortestHeader + 2
    case Length.inEightBytes: Self.shortestHeader + 8
    default: Self.shortestHeader
    }
  }

  private mutating func readHeader(from rest: inout ArraySlice<UInt8>) throws -> Frame? {
    while header.count < headerSize {
      guard let byte = rest.popFirst() else { return nil }
      header.append(byte)
    }
    defer { header = [] }
    let longLength = header.dropFirst(Self.shortestHeader).reduce(UInt64(0)) { $0 << UInt8.bitWidth | UInt64($1) }
    let length = header.count > Self.shortestHeader ? longLength : UInt64(header[1] & Bits.length)
    // A reserved bit that is set makes the opcode an unknown one.
    guard let opcode = Opcode(rawValue: header[0] & ~Bits.isFinal), header[1] & Bits.isMasked == 0,
      let size = Int(exactly: length)
    else { throw Diagnostic("it sent a frame that no WebSocket server may") }

    let frame = Frame(opcode: opcode, isFinal: header[0] & Bits.isFinal != 0, missingBytes: size)
    let isWholeAndShort = frame.isFinal && size <= Length.longestShort
    let takesItsTurn = isInsideMessage ? opcode == .continuation : opcode != .continuation
    let isInOrder = opcode.isControl ? isWholeAndShort : takesItsTurn
    guard isInOrder else { throw Diagnostic("it sent WebSocket frames out of order") }
    return frame
  }

  private mutating func end(_ frame: Frame) -> Incoming? {
    defer { controlPayload = [] }
    switch frame.opcode {
    case .close: return .end
    case .ping: return .answerDue(Self.frame(.pong, controlPayload))
    case .pong: return nil
    case .continuation, .text, .binary:
      isInsideMessage = !frame.isFinal
      return frame.isFinal ? message.end() : nil
    }
  }
}
