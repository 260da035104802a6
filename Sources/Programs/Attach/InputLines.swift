import Documents
import LibC
import POSIX
import ScreenReader
import Support
import Synchronization
import Wire

/// The events on standard input. They are read on another thread, since a file cannot be watched and a line can be long.
final class InputLines {
  enum Content {
    case event(Submission)
    case question(Question)
  }

  typealias Line = (address: ReplyAddress, content: Content)

  private static let longestQuestion = Int.kilobytes(16)

  private final class Source: Sendable {
    let stream = Mutex(TextStream())
  }

  private let codec: JSONLinesCodec
  private let offload: Offload
  private let lane = Offload.Lane("standard input")
  private let source = Source()
  private var ready: ArraySlice<Line> = []
  private var isAtEnd = false

  init(codec: JSONLinesCodec, on loop: EventLoop) throws { (self.codec, offload) = (codec, try Offload(on: loop)) }

  /// `use` is given `nil` at the end.
  func next(_ use: @escaping (Line?) -> Void) {
    guard ready.isEmpty, !isAtEnd else { return use(ready.popFirst()) }
    offload.runSlowly(in: lane) { [source, codec] in
      source.stream.withLock { stream in
        let lines = stream.read(from: STDIN_FILENO).flatMap { Self.lines(in: $0, codec: codec) }
        return (lines: lines, isAtEnd: stream.isAtEnd)
      }
    } then: { [weak self] read in
      guard let self else { return }
      (ready, isAtEnd) = (read.lines[...], read.isAtEnd)
      next(use)
    }
  }

  private static func lines(in piece: TextStream.Piece, codec: JSONLinesCodec) -> [Line] {
    switch piece.text {
    case .failure(let fault):
      return [(ReplyAddress(line: piece.firstLine), .event(Submission(Request(refusing: fault))))]
    case .success(let text):
      let lines = text.split(separator: .lineFeed, omittingEmptySubsequences: false).dropLast()
      return zip(piece.firstLine..., lines).compactMap { number, bytes in
        // At a terminal, Enter alone catches up.
        let ofBlankLine = { isatty(STDIN_FILENO) == 1 ? EventLine(Request(.wait), line: number) : nil }
        let line = codec.decode(Array(bytes), line: number) ?? ofBlankLine()
        return line.map { ($0.address, question(in: bytes) ?? .event(Submission($0.request, size: bytes.count))) }
      }
    }
  }

  private static func question(in bytes: ArraySlice<UInt8>) -> Content? {
    guard bytes.count <= longestQuestion, let json = try? JSONParser.parse(Array(bytes)) else { return nil }
    do {
      return try Question(json).map(Content.question)
    } catch {
      return .event(Submission(Request(refusing: Diagnostic(error))))
    }
  }
}
