import Documents
import Glibc

/// What is waiting to be written to a socket that does not block.
struct Outbox {
  private var bytes: [UInt8] = []
  private var sent = 0
  /// Whether the other side has stopped reading for good.
  private(set) var isBroken = false

  var count: Int { bytes.count - sent }
  var isEmpty: Bool { count == 0 }

  mutating func add(_ json: JSON) {
    guard !isBroken else { return }
    bytes += json.compactText.utf8
    bytes.append(10)
  }

  /// Forgets everything after the line that is partly sent.
  mutating func abandon() {
    bytes = Array(bytes[sent..<(bytes.offset(of: "\n", from: sent).map { $0 + 1 } ?? sent)])
    sent = 0
  }

  mutating func flush(to descriptor: Int32) {
    guard !isEmpty else { return }
    let count = bytes[sent...].withUnsafeBytes {
      send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL | MSG_DONTWAIT))
    }
    isBroken = count < 0 && errno != EAGAIN && errno != EINTR
    sent += max(0, count)
    if isBroken || sent * 2 > bytes.count { (bytes, sent) = (isBroken ? [] : Array(bytes[sent...]), 0) }
  }
}
