import Glibc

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

/// Writes everything to a descriptor, waiting if it is full. Gives `false` if it can take no more.
@discardableResult
package func writeAll(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) -> Bool {
  var rest = bytes[...]
  while let start = UnsafeRawBufferPointer(rebasing: rest).baseAddress, !rest.isEmpty {
    let count = write(descriptor, start, rest.count)
    var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
    guard count >= 0 || errno == EINTR || (errno == EAGAIN && poll(&request, 1, -1) > 0) else { return false }
    rest = rest.dropFirst(max(0, count))
  }
  return true
}

package struct SystemError: Error, CustomStringConvertible {
  package let code: Int32

  package init(_ code: Int32 = errno) { self.code = code }

  package var description: String { String(cString: strerror(code)).lowercased() }
}

/// Something that speech needs is not there: the daemon, the engine or an audio device.
package struct Unavailable: Error, CustomStringConvertible {
  package let cause: String
  package let remedy: String

  package init(_ cause: String, remedy: String) {
    self.cause = cause
    self.remedy = remedy
  }

  package var description: String { "\(cause); \(remedy)" }
}

extension Duration {
  var roundedUpMilliseconds: Int32 { Int32(min(max(0, (self / .milliseconds(1)).rounded(.up)), Double(Int32.max))) }
}
