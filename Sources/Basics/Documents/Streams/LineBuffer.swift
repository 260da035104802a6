import LibC
import Support

/// Cuts a stream into lines, however its bytes happen to arrive. A long line stays in pieces, and is never copied here.
package struct LineBuffer {
  package struct Line: Sendable {
    fileprivate var pieces: [[UInt8]] = []
    package fileprivate(set) var size: Int = 0

    package var bytes: [UInt8] {
      guard pieces.count != 1 else { return pieces[0] }
      var bytes: [UInt8] = []
      bytes.reserveCapacity(size)
      for piece in pieces { bytes += piece }
      return bytes
    }

    fileprivate mutating func append(_ bytes: ArraySlice<UInt8>) {
      guard !bytes.isEmpty else { return }
      size += bytes.count
      let fitsLastPiece = pieces.last.map { $0.count + bytes.count <= LineBuffer.chunkSize } ?? false
      if fitsLastPiece { pieces[pieces.count - 1] += bytes } else { pieces.append(Array(bytes)) }
    }
  }

  package static let chunkSize: Int = Int.kilobytes(64)

  package private(set) var isAtEnd: Bool = false
  /// The error that ended the reading, if any.
  private(set) var readError: SystemError?
  /// What has been read and not yet searched for the end of a line.
  private(set) var unread: ArraySlice<UInt8> = []
  /// The line so far. It is absent while the rest of one that was refused is being skipped.
  private var started: Line? = Line()
  private var refusal: Diagnostic?
  private let limit: Int

  package init(longestLine: Int = Limits.bytes) { limit = longestLine }

  /// The bytes of the line that has not yet ended.
  package var partialSize: Int { started?.size ?? 0 }

  /// Reads once. An error, as when the other side has gone, counts as the end.
  package mutating func fill(from descriptor: Int32) {
    if unread.isEmpty { unread = [] }
    withUnsafeTemporaryAllocation(byteCount: Self.roomToRead(from: descriptor), alignment: 1) { chunk in
      let count = read(descriptor, chunk.baseAddress, chunk.count)
      if count > 0 { unread += UnsafeRawBufferPointer(rebasing: chunk[..<count]) }
      if count < 0, errno != EAGAIN, errno != EINTR { readError = SystemError() }
      isAtEnd = count == 0 || readError != nil
    }
  }

  /// A buffer for a whole chunk comes from the heap, which takes longer than all the rest of handling a `stop` event.
  private static func roomToRead(from descriptor: Int32) -> Int {
    var waiting: Int32 = 0
    let isKnown = ioctl(descriptor, UInt(FIONREAD), &waiting) == 0 && waiting > 0
    return isKnown ? min(Int(waiting), chunkSize) : chunkSize
  }

  /// The next whole line, or why it was refused. At the end, what is left counts as one.
  package mutating func next() -> Result<Line, Diagnostic>? {
    while refusal == nil, !unread.isEmpty {
      let end = unread.firstIndex(of: .lineFeed)
      started?.append(unread[..<(end ?? unread.endIndex)])
      unread = end.map { unread[($0 + 1)...] } ?? []
      if partialSize > limit { refusePartialLine(because: .tooLarge("the line")) }
      guard end != nil else { continue }
      defer { started = Line() }
      if let started { return .success(started) }
    }
    if let refusal = refusal.take() { return .failure(refusal) }
    guard isAtEnd, partialSize > 0 else { return nil }
    return started.take().map(Result.success)
  }

  /// Throws away the line that has not yet ended, and the rest of it as it comes.
  package mutating func refusePartialLine(because fault: Diagnostic) {
    discardElsewhere(started.take())
    refusal = fault
  }
}
