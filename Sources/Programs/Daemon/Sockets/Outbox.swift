import LibC

/// What is waiting to be written to a socket that does not block. It is kept in the pieces that it came in, each of
/// whole lines, so that nothing large is ever moved.
struct Outbox {
  /// Small pieces are joined up to this size, to be sent in one call.
  private static let pieceSize = Int.kilobytes(64)
  private static let mostBytesSentAtOnce = 4 * pieceSize

  private var pieces: [[UInt8]] = []
  /// How many bytes of the first piece have been sent.
  private var sent = 0
  private(set) var count = 0
  /// Whether the other side has stopped reading for good.
  private(set) var isBroken = false

  var isEmpty: Bool { count == 0 }

  mutating func add(lines bytes: [UInt8]) {
    guard !isBroken, !bytes.isEmpty else { return }
    count += bytes.count
    let fitsLastPiece = pieces.last.map { $0.count + bytes.count <= Self.pieceSize } ?? false
    if fitsLastPiece { pieces[pieces.count - 1] += bytes } else { pieces.append(bytes) }
  }

  /// Forgets everything after the piece that is partly sent.
  mutating func abandon() {
    pieces = sent > 0 ? Array(pieces.prefix(1)) : []
    count = (pieces.first?.count ?? 0) - sent
  }

  /// Sends once, so that a quick reader cannot keep the caller for long.
  mutating func flush(to descriptor: Int32) {
    guard let piece = pieces.first else { return }
    let written = piece[sent...].prefix(Self.mostBytesSentAtOnce).withUnsafeBytes {
      send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL | MSG_DONTWAIT))
    }
    guard written >= 0 || errno == EAGAIN || errno == EINTR else {
      self = Outbox()
      isBroken = true
      return
    }
    sent += max(0, written)
    count -= max(0, written)
    if sent == piece.count {
      pieces.removeFirst()
      sent = 0
    }
  }
}
