import Support

/// Finds the JSON documents in text that may have log lines around them.
package struct JSONScanner {
  private let bytes: [UInt8]
  private var offset = 0
  private var line = 1

  package init(_ bytes: [UInt8]) { self.bytes = bytes }

  /// The next document that starts before `limit`, and the offset of its end.
  ///
  /// What begins as a document and then breaks is an error. Skipping it would read its insides as documents of their
  /// own, and pass off a part of a screen as the whole.
  package mutating func next(before limit: Int = .max) throws -> (document: JSON, end: Int)? {
    while offset < min(limit, bytes.count) {
      if bytes[offset] == .lineFeed { line += 1 }
      guard opensDocument(at: offset) else {
        offset += 1
        continue
      }
      var parser = JSONParser(bytes, from: offset, line: line)
      defer { (offset, line) = (parser.offset, parser.line) }
      return (try parser.next(), parser.offset)
    }
    return nil
  }

  package mutating func skipRestOfLine() { offset = bytes.offset(of: "\n", from: offset) ?? bytes.count }

  /// `{"` and `[{` open a document; the brackets of `[INFO]` and `{0, 0}` do not.
  private func opensDocument(at start: Int) -> Bool {
    let bracket = Unicode.Scalar(bytes[start])
    guard bracket == "{" || bracket == "[", let next = bytes[(start + 1)...].first(where: { !$0.isBlank }) else {
      return false
    }
    let opener = Unicode.Scalar(next)
    let startsLine = start == 0 || bytes[start - 1] == .lineFeed
    let opensWithComment = opener == "/" && startsLine
    return opener == (bracket == "{" ? "\"" : "{") || opensWithComment
  }
}
