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
      let content = bytes.drop { $0 == .space || $0 == .tab }
      return Line(
        number: index + 1, offset: bytes.startIndex, indent: bytes.count - content.count,
        content: String(decoding: content, as: UTF8.self))
    }
  }
}

extension Lines {
  var firstWithContent: Line? {
    all.first { !$0.content.isEmpty && !$0.content.utf8.startsComment }
  }

  /// YAML's flow style has the same brackets, but seldom has quotes around its keys.
  var opensAsJSON: Bool {
    guard let first = firstWithContent, first.content.hasPrefix("{") || first.content.hasPrefix("[") else {
      return false
    }
    let start = all[(first.number - 1)...].lazy.flatMap(\.content).drop { "{[ \t".contains($0) }
    guard let opener = start.first else { return true }
    let isBareKey = opener.isLetter
    let isAnchorOrSingleQuote = "&'".contains(opener)
    return !isBareKey && !isAnchorOrSingleQuote
  }
}

extension Collection<UInt8> {
  package var startsComment: Bool { starts(with: "#".utf8) || starts(with: "//".utf8) }
}
