import Documents
import Glibc

/// Cuts a stream into lines, however its bytes happen to arrive.
struct LineBuffer {
  enum Line {
    case bytes([UInt8])
    /// It was thrown away as it came.
    case tooLong
  }

  private static let chunkSize = 1 << 16

  private(set) var isAtEnd = false
  private var bytes: [UInt8] = []
  private var start = 0
  /// There is no line feed between `start` and here.
  private var searched = 0
  private var isSkipping = false

  /// The bytes that are not yet part of a line that was taken.
  var unread: ArraySlice<UInt8> { bytes[start...] }

  /// Reads once. An error, as when the other side has gone, counts as the end.
  mutating func fill(from descriptor: Int32) {
    withUnsafeTemporaryAllocation(byteCount: Self.chunkSize, alignment: 1) { chunk in
      let count = read(descriptor, chunk.baseAddress, chunk.count)
      if count > 0 { bytes += UnsafeRawBufferPointer(rebasing: chunk[..<count]) }
      isAtEnd = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)
    }
  }

  /// The next whole line. At the end, what is left counts as one.
  mutating func next() -> Line? {
    while let end = bytes.offset(of: "\n", from: searched) ?? (isAtEnd && start < bytes.count ? bytes.count : nil) {
      let line = take(upTo: end)
      if !isSkipping { return line.count > Limits.bytes ? .tooLong : .bytes(line) }
      isSkipping = false
    }
    let overflows = !isSkipping && bytes.count - start > Limits.bytes
    isSkipping = isSkipping || overflows
    if isSkipping { bytes = [] } else { bytes.removeFirst(start) }
    (start, searched) = (0, bytes.count)
    return overflows ? .tooLong : nil
  }

  /// A long line takes the buffer with it, which spares copying it.
  private mutating func take(upTo end: Int) -> [UInt8] {
    let next = min(end + 1, bytes.count)
    guard start == 0, end > Self.chunkSize else {
      defer { (start, searched) = (next, next) }
      return Array(bytes[start..<end])
    }
    var line = Array(bytes[next...])
    swap(&line, &bytes)
    line.removeLast(line.count - end)
    searched = 0
    return line
  }
}
