import Support

/// The lines after `SPEAK`. They end at CR LF, a dot and CR LF, and only there.
struct MessageBody {
  private static let dot = UInt8(ascii: ".")

  private(set) var bytes: [UInt8] = []
  /// The rest of a message that is too long is still read, so that none of it is taken for commands.
  private(set) var isTooLong = false
  /// A bare line feed starts no line.
  private var isAtStartOfLine = true

  /// `piece` is the bytes before a line feed. Returns true if it ends the message.
  mutating func take(_ piece: [UInt8]) -> Bool {
    if isAtStartOfLine, piece == [Self.dot, .carriageReturn] { return true }
    let hasDoubledDot = isAtStartOfLine && piece.starts(with: [Self.dot, Self.dot])
    isAtStartOfLine = piece.last == .carriageReturn
    if bytes.count + piece.count > SSIPCodec.longestMessage { discard() }
    guard !isTooLong else { return false }
    if !bytes.isEmpty { bytes.append(.lineFeed) }
    // Without its type, this would go through a sequence a byte at a time.
    let text: ArraySlice<UInt8> = piece.dropFirst(hasDoubledDot ? 1 : 0).dropLast(isAtStartOfLine ? 1 : 0)
    bytes += text
    return false
  }

  /// For a line that was too long even to be read.
  mutating func skipLine() {
    discard()
    isAtStartOfLine = true
  }

  private mutating func discard() { (bytes, isTooLong) = ([], true) }
}
