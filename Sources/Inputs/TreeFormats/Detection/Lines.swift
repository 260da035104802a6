import Support

/// Text split into lines, for the formats that are found a line at a time.
struct Lines {
  struct Line {
    let number: Int
    let offset: Int
    let indent: Int
    /// What follows the indentation.
    let content: String

    var text: String { String(repeating: " ", count: indent) + content }
  }

  let all: [Line]

  init(_ text: [UInt8]) throws {
    guard text.count(where: { $0 == .lineFeed }) <= Limits.lines else {
      throw Diagnostic("more than \(Limits.lines) lines", remedy: "split it, or capture less")
    }
    all = text.split(separator: .lineFeed, omittingEmptySubsequences: false).enumerated().map { index, bytes in
      let content = bytes.drop { $0 == 32 || $0 == 9 }
      return Line(
        number: index + 1, offset: bytes.startIndex, indent: bytes.count - content.count,
        content: String(decoding: content, as: UTF8.self))
    }
  }
}
