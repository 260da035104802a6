import Documents
import LiveReader
import POSIX
import ScreenReader
import Support
import Wire

/// Decodes clients' lines: a brief one on the spot, and any other on another thread.
final class RequestReader {
  typealias Decoded = (submission: Submission, address: ReplyAddress)

  /// Lines above this size are read one at a time, which bounds the memory, and apart from the smaller ones.
  private static let largeLine = Int.megabytes(1)

  var codec: JSONLinesCodec
  private let offload: Offload
  private let smallLines = Offload.Lane("small lines")
  private let largeLines = Offload.Lane("large lines")

  init(codec: JSONLinesCodec, offload: Offload) {
    self.codec = codec
    self.offload = offload
  }

  /// `use` is given `nil` for a blank line.
  func read(_ line: Result<LineBuffer.Line, Diagnostic>, number: Int, then use: @escaping (Decoded?) -> Void) {
    switch line {
    case .success(let line): read(line, number: number, then: use)
    case .failure(let fault): use((Submission(Request(refusing: fault)), ReplyAddress(line: number)))
    }
  }

  private func read(_ line: LineBuffer.Line, number: Int, then use: @escaping (Decoded?) -> Void) {
    let size = line.size
    switch codec.decodeIfBrief(line.bytes, size: size, line: number) {
    case .blank: use(nil)
    case .decoded(let decoded): use((Submission(decoded.request, size: size, isBrief: true), decoded.address))
    case .notBrief: readElsewhere(line, number: number, then: use)
    }
  }

  private func readElsewhere(_ line: LineBuffer.Line, number: Int, then use: @escaping (Decoded?) -> Void) {
    let size = line.size
    let isLarge = size > Self.largeLine
    offload.run(in: isLarge ? largeLines : smallLines, size: size) { [codec] in
      codec.decode(line.bytes, line: number)
    } then: { decoded in
      use(decoded.map { (Submission($0.request, size: size), $0.address) })
      discardElsewhere(decoded)
    }
    if isLarge { discardElsewhere(line) }
  }
}
