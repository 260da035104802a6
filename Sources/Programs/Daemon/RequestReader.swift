import Documents
import POSIX
import ScreenReader
import TreeFormats

/// Turns clients' lines into requests: a brief one on the spot, and any other on another thread.
final class RequestReader {
  /// Lines above this size are read one at a time, which bounds the memory, and apart from the smaller ones.
  private static let largeLine = Int.megabytes(1)

  var options: DumpOptions
  private let offload: Offload
  private let smallLines = Offload.Lane("small lines")
  private let largeLines = Offload.Lane("large lines")

  init(options: DumpOptions, offload: Offload) {
    self.options = options
    self.offload = offload
  }

  /// A blank line is no request.
  func read(_ line: LineBuffer.Line, number: Int, then use: @escaping (Request?) -> Void) {
    if line.size <= Request.longestBriefLine {
      guard let bytes = Self.content(of: line) else { return use(nil) }
      if let request = Request(briefBytes: bytes, line: number, options: options) { return use(request) }
    }
    offload.run(in: line.size > Self.largeLine ? largeLines : smallLines) { [options] in
      Self.content(of: line).map { Request(bytes: $0, line: number, options: options) }
    } then: { request in
      use(request)
      discardElsewhere(request)
    }
    if line.size > Self.largeLine { discardElsewhere(line) }
  }

  private static func content(of line: LineBuffer.Line) -> [UInt8]? {
    let bytes = line.bytes.withoutByteOrderMark
    return bytes.allSatisfy(\.isBlank) ? nil : bytes
  }
}
