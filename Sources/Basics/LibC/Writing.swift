/// Writes everything to a descriptor, waiting if it is full. Gives `false`, with the reason in `errno`, if it can take
/// no more.
package func writeAll(_ elements: [some BitwiseCopyable], to descriptor: Int32) -> Bool {
  elements.withUnsafeBytes { writeAll($0, to: descriptor) }
}

package func writeAll(_ bytes: UnsafeRawBufferPointer, to descriptor: Int32) -> Bool {
  var rest = bytes[...]
  while let start = UnsafeRawBufferPointer(rebasing: rest).baseAddress, !rest.isEmpty {
    let count = write(descriptor, start, rest.count)
    if count < 0 {
      let (wasInterrupted, isFull) = (errno == EINTR, errno == EAGAIN)
      guard wasInterrupted || (isFull && waitUntilWritable(descriptor)) else { return false }
    }
    rest = rest.dropFirst(max(0, count))
  }
  return true
}

private func waitUntilWritable(_ descriptor: Int32) -> Bool {
  var request = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
  return poll(&request, 1, .withoutTimeLimit) > 0
}

extension mode_t {
  package static let ownerAlone: mode_t = 0o600
  package static let asUmaskAllows: mode_t = 0o666
}

extension Int32 {
  /// For `poll` and `epoll_wait`.
  package static let withoutTimeLimit: Int32 = -1
}
