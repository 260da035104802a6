import Foundation

extension UInt8 {
  /// A space, or a control character such as a line feed.
  @inlinable
  package var isBlank: Bool { self <= UInt8(ascii: " ") }
}

extension [UInt8] {
  /// Text as people save it, as UTF-8 with line feeds and no byte-order mark.
  package func decodedText(firstLine: Int = 1) throws -> [UInt8] {
    let text = try (isWideText ? widened() : self).withoutByteOrderMark
    try text.requireUTF8(firstLine: firstLine)
    return text.contains(13) ? text.withLineFeeds() : text
  }

  package var withoutByteOrderMark: [UInt8] {
    starts(with: Self.byteOrderMark) ? Array(dropFirst(Self.byteOrderMark.count)) : self
  }

  /// Whether this begins as UTF-16 or UTF-32 does, with or without a mark.
  package var isWideText: Bool { wideEncoding != nil }

  package func requireUTF8(firstLine: Int = 1) throws {
    guard contains(where: { $0 >= 0x80 }), String(validating: self, as: UTF8.self) == nil else { return }
    let lines = split(separator: 10, omittingEmptySubsequences: false)
    let bad = lines.firstIndex { String(validating: $0, as: UTF8.self) == nil } ?? 0
    throw Diagnostic("the text is not valid UTF-8", remedy: "save it as UTF-8 or UTF-16", line: firstLine + bad)
  }

  /// The offset of `needle`, at or after `start`.
  package func offset(of needle: String, from start: Int = 0) -> Int? {
    withUnsafeBytes { bytes in
      guard start < bytes.count, let base = bytes.baseAddress else { return nil }
      var cursor = start
      let wanted = [UInt8](needle.utf8)
      while let first = wanted.first, let hit = memchr(base + cursor, Int32(first), bytes.count - cursor) {
        cursor = UnsafeRawPointer(hit) - base
        if bytes[cursor...].starts(with: wanted) { return cursor }
        cursor += 1
      }
      return nil
    }
  }

  private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  private var wideEncoding: String.Encoding? {
    guard count >= 4 else { return nil }
    return switch (self[0], self[1], self[2], self[3]) {
    case (0xFF, 0xFE, 0, 0): .utf32LittleEndian
    case (0, 0, 0xFE, 0xFF): .utf32BigEndian
    case (0xFF, 0xFE, _, _), (1..., 0, 1..., 0): .utf16LittleEndian
    case (0xFE, 0xFF, _, _), (0, 1..., 0, 1...): .utf16BigEndian
    default: nil
    }
  }

  private func widened() throws -> [UInt8] {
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
      if byte == 13 {
        returns += 1
        continue
      }
      if returns > 0, byte != 10 { text += repeatElement(10, count: returns) }
      returns = 0
      text.append(byte)
    }
    return text + repeatElement(10, count: returns)
  }
}
