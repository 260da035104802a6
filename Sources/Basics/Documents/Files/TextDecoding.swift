import Essentials
import Support

extension [UInt8] {
  /// Text as people save it, as UTF-8 with line feeds and no byte-order mark.
  package func decodedText() throws -> [UInt8] {
    do {
      return try (isWideText ? wideTextAsUTF8() : self).cleanedUTF8(firstLine: 1)
    } catch {
      // Only now, since programs that save XML again as UTF-8 or UTF-16 leave its old declaration in place.
      guard let declaredEncoding else { throw error }
      return try convertedToUTF8(from: declaredEncoding).cleanedUTF8(firstLine: 1)
    }
  }

  /// The same, for text that can only be UTF-8.
  func cleanedUTF8(firstLine: Int) throws -> [UInt8] {
    let text = withoutByteOrderMark
    try text.requireUTF8(firstLine: firstLine)
    return text.offset(of: "\r") != nil ? text.withLineFeeds() : text
  }

  package var withoutByteOrderMark: [UInt8] {
    starts(with: Self.byteOrderMark) ? Array(dropFirst(Self.byteOrderMark.count)) : self
  }

  /// Whether this begins as UTF-16 or UTF-32 does, with or without a mark.
  package var isWideText: Bool { wideEncoding != nil }

  package func requireUTF8(firstLine: Int = 1) throws {
    let isAllASCII = reduce(0, |).isASCII
    guard !isAllASCII, String(validating: self, as: UTF8.self) == nil else { return }
    let lines = split(separator: .lineFeed, omittingEmptySubsequences: false)
    let bad = lines.firstIndex { String(validating: $0, as: UTF8.self) == nil } ?? 0
    throw Diagnostic("the text is not valid UTF-8", remedy: "save it as UTF-8 or UTF-16", line: firstLine + bad)
  }

  package static let bytesThatTellEncoding: Int = 4
  private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  private var wideEncoding: String.Encoding? {
    guard count >= Self.bytesThatTellEncoding else { return nil }
    // A byte-order mark, or else two letters of ASCII with their zeros.
    return switch (self[0], self[1], self[2], self[3]) {
    case (0xFF, 0xFE, 0, 0): .utf32LittleEndian
    case (0, 0, 0xFE, 0xFF): .utf32BigEndian
    case (0xFF, 0xFE, _, _), (1..., 0, 1..., 0): .utf16LittleEndian
    case (0xFE, 0xFF, _, _), (0, 1..., 0, 1...): .utf16BigEndian
    default: nil
    }
  }

  private func wideTextAsUTF8() throws -> [UInt8] {
    guard let encoding = wideEncoding, let text = String(bytes: self, encoding: encoding) else {
      throw Diagnostic("the text starts as UTF-16 but is damaged", remedy: "save it again, as UTF-8")
    }
    return Array(text.utf8)
  }

  /// `adb shell` on Windows ends lines with two carriage returns and a line feed, so a whole run counts once.
  private func withLineFeeds() -> [UInt8] {
    var text: [UInt8] = []
    var returns = 0
    text.reserveCapacity(count)
    for byte in self {
      if byte == .carriageReturn {
        returns += 1
        continue
      }
      if returns > 0, byte != .lineFeed { text += repeatElement(.lineFeed, count: returns) }
      returns = 0
      text.append(byte)
    }
    return text + repeatElement(.lineFeed, count: returns)
  }
}
