extension Unicode.Scalar {
  /// What stands for a character that cannot be read.
  package static let replacement: Unicode.Scalar = "\u{FFFD}"
  package static let zeroWidthJoiner: Unicode.Scalar = "\u{200D}"
  /// Asks for the character before it to be drawn as an emoji.
  package static let emojiSelector: Unicode.Scalar = "\u{FE0F}"

  /// C0, C1, and the separators of lines and paragraphs.
  package var isControl: Bool {
    switch self {
    case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}": true
    default: false
    }
  }

  package var isPrivateUse: Bool { ("\u{E000}"..."\u{F8FF}").contains(self) || self >= "\u{F0000}" }

  @inlinable package var isASCIIDigit: Bool { ("0"..."9").contains(self) }
  @inlinable package var isASCIILetter: Bool { ("a"..."z").contains(self) || ("A"..."Z").contains(self) }

  @inlinable
  package var isLetterOrDigit: Bool {
    isASCII ? isASCIILetter || isASCIIDigit : properties.isAlphabetic || properties.numericType != nil
  }

  /// At least four digits, as Unicode writes them.
  package var hexadecimal: String {
    let digits = String(value, radix: 16, uppercase: true)
    return String(repeating: "0", count: max(0, 4 - digits.count)) + digits
  }

  /// From a pair of UTF-16's surrogates, or `nil` if they are no such pair.
  package init?(lead: Int, trail: Int) {
    guard let lead = UInt16(exactly: lead), UTF16.isLeadSurrogate(lead),
      let trail = UInt16(exactly: trail), UTF16.isTrailSurrogate(trail),
      let scalar = String(decoding: [lead, trail], as: UTF16.self).unicodeScalars.first
    else { return nil }
    self = scalar
  }
}
