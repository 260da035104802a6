import LibC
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
  package static func messagePair() throws -> (Descriptor, Descriptor) { try pair(of: SOCK_SEQPACKET) }
  package static func streamPair() throws -> (Descriptor, Descriptor) { try pair(of: SOCK_STREAM) }

  /// The first of these that has something to read, or an end, within the time.
  package static func firstReadable(of descriptors: [Descriptor], within timeout: Duration?) -> Descriptor? {
    var requests = descriptors.map { pollfd(fd: $0.number, events: Int16(POLLIN), revents: 0) }
    let milliseconds = timeout?.roundedUpMilliseconds ?? .withoutTimeLimit
    while poll(&requests, nfds_t(requests.count), milliseconds) < 0, errno == EINTR {}
    return requests.firstIndex { $0.revents != 0 }.map { descriptors[$0] }
  }

  /// Whether there is something to read, or an end, within the time.
  package func waitUntilReadable(for timeout: Duration) -> Bool {
    Self.firstReadable(of: [self], within: timeout) != nil
  }

  private static func pair(of type: __socket_type) throws -> (Descriptor, Descriptor) {
    var ends: [Int32] = [-1, -1]
    socketpair(AF_UNIX, Int32(type.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends)
    return (try Descriptor(ends[0]), try Descriptor(ends[1]))
  }
}

extension Duration {
  package var roundedUpMilliseconds: Int32 {
    Int32((0...Double(Int32.max)).clamp((self / .milliseconds(1)).rounded(.up)))
  }
}
