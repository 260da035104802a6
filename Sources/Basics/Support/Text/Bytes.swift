import LibC

/// Names for the bytes of UTF-8, for code that is too hot to work in characters.
extension UInt8 {
  @inlinable package static var lineFeed: UInt8 { UInt8(ascii: "\n") }
  @inlinable package static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
  @inlinable package static var tab: UInt8 { UInt8(ascii: "\t") }
  @inlinable package static var space: UInt8 { UInt8(ascii: " ") }

  @inlinable package var isASCII: Bool { UTF8.isASCII(self) }
  /// A space, or a control character such as a line feed.
  @inlinable package var isBlank: Bool { self <= .space }
  /// A space or a visible character of ASCII.
  @inlinable package var isPrintable: Bool { .space <= self && self <= UInt8(ascii: "~") }
  @inlinable package var isDigit: Bool { UInt8(ascii: "0") <= self && self <= UInt8(ascii: "9") }
  @inlinable package var isLowercase: Bool { UInt8(ascii: "a") <= self && self <= UInt8(ascii: "z") }
  @inlinable package var isUppercase: Bool { UInt8(ascii: "A") <= self && self <= UInt8(ascii: "Z") }

  @inlinable package var lowercased: UInt8 { isUppercase ? self - UInt8(ascii: "A") + UInt8(ascii: "a") : self }
  /// From 0 to 9. Anything but a digit counts for 0.
  @inlinable package var digitValue: Int { isDigit ? Int(self - UInt8(ascii: "0")) : 0 }
}

extension [UInt8] {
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
}
