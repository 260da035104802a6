import LibC
import Support

/// Text that comes down a pipe or from a terminal, as clean UTF-8 and as soon as each line is whole.
package final class TextStream {
  /// One line, or in UTF-16 all of them. Each ends with a line feed.
  package struct Piece {
    package let firstLine: Int
    package let text: Result<[UInt8], Diagnostic>
  }

  package private(set) var isAtEnd: Bool = false
  private var buffer = LineBuffer()
  private var lineCount = 0

  package init() {}

  /// Reads once, and gives whatever that completes.
  package func read(from descriptor: Int32) -> [Piece] {
    buffer.fill(from: descriptor)
    isAtEnd = buffer.isAtEnd
    guard !isWide else { return wholeWideText().map { [$0] } ?? [] }
    var pieces: [Piece] = []
    while let line = buffer.next() { pieces.append(nextPiece(line.map { $0.bytes + [.lineFeed] })) }
    return pieces
  }

  /// Gives the lines of standard input as they arrive, until it ends or one cannot be read.
  package static func forEachLineOfStandardInput(_ take: ([String]) throws -> Void) throws {
    let stream = TextStream()
    try reading(Files.displayName("-")) {
      while !stream.isAtEnd {
        let texts = try stream.read(from: STDIN_FILENO).map { try $0.text.get() }
        if let error = stream.buffer.readError { throw Files.failure("read", "-", code: error.code) }
        let lines = texts.flatMap { $0.split(separator: .lineFeed, omittingEmptySubsequences: false).dropLast() }
        try take(lines.map { String(decoding: $0, as: UTF8.self) })
      }
    }
  }

  private var isWide: Bool { lineCount == 0 && Array(buffer.unread.prefix([UInt8].bytesThatTellEncoding)).isWideText }

  /// UTF-16 cannot be cut at every byte that looks like a line feed, so it is given only at its end.
  private func wholeWideText() -> Piece? {
    guard buffer.unread.count <= Limits.bytes else {
      isAtEnd = true
      return nextPiece(.failure(.tooLarge("the input")))
    }
    return isAtEnd ? nextPiece(.success(Array(buffer.unread))) : nil
  }

  private func nextPiece(_ bytes: Result<[UInt8], Diagnostic>) -> Piece {
    lineCount += 1
    // Only the start of a stream tells its encoding.
    let decode = { [lineCount] (bytes: [UInt8]) in
      lineCount == 1 ? try bytes.decodedText() : try bytes.cleanedUTF8(firstLine: lineCount)
    }
    let text = Result { try decode(try bytes.get()) }.mapError(Diagnostic.init)
    return Piece(firstLine: lineCount, text: text.map { $0.last == .lineFeed ? $0 : $0 + [.lineFeed] })
  }
}
