import Glibc
import Support

/// A file descriptor that closes when it is let go.
package final class Descriptor: Sendable {
  package let number: Int32

  /// Takes the result of a call that makes a descriptor, and throws if that failed.
  package init(_ number: Int32) throws(SystemError) {
    guard number >= 0 else { throw SystemError() }
    self.number = number
  }

  deinit { close(number) }

  /// Two connected sockets that keep the bounds of messages.
  package static func messagePair() throws -> (Descriptor, Descriptor) {
    var ends: [Int32] = [-1, -1]
    socketpair(AF_UNIX, Int32(SOCK_SEQPACKET.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends)
    return (try Descriptor(ends[0]), try Descriptor(ends[1]))
  }

  /// Whether there is something to read, or an end, within the time.
  package func waitUntilReadable(for timeout: Duration) -> Bool {
    var request = pollfd(fd: number, events: Int16(POLLIN), revents: 0)
    while true {
      let ready = poll(&request, 1, timeout.roundedUpMilliseconds)
      if ready >= 0 || errno != EINTR { return ready > 0 }
    }
  }
}

extension Duration {
  var roundedUpMilliseconds: Int32 { Int32((0...Double(Int32.max)).clamp((self / .milliseconds(1)).rounded(.up))) }
}

extension Int32 {
  /// For `poll` and `epoll_wait`.
  static let withoutTimeLimit: Int32 = -1
}
