extension String {
  /// Without white space at either end.
  package var trimmed: String {
    let isVisible = { (byte: UInt8) in byte.isPrintable && byte != .space }
    let needsNoTrimming = utf8.first.map(isVisible) != false && utf8.last.map(isVisible) != false
    if needsNoTrimming { return self }
    let scalars = unicodeScalars
    guard let start = scalars.firstIndex(where: { !$0.properties.isWhitespace }),
      let end = scalars.lastIndex(where: { !$0.properties.isWhitespace })
    else { return "" }
    return String(scalars[start...end])
  }

  /// With each run of white space as one space, and none at either end.
  package var withSpacesCollapsed: String {
    var last = UInt8.zero
    let hasOnlySingleSpaces = allBytes { byte in
      defer { last = byte }
      return byte.isPrintable && (byte != .space || last != .space)
    }
    guard hasOnlySingleSpaces else { return split(whereSeparator: \.isWhitespace).joined(separator: " ") }
    return utf8.first == .space || last == .space
      ? String(Substring(utf8.drop { $0 == .space }.dropLast(last == .space ? 1 : 0))) : self
  }

  /// Without the marks that only lay text out, such as those that iOS puts around a telephone number.
  package var withoutDirectionMarks: String {
    allBytes(\.isASCII) ? self : String(unicodeScalars.filter { !$0.properties.isBidiControl })
  }

  package var hasLetterOrDigit: Bool { unicodeScalars.contains(where: \.isLetterOrDigit) }

  /// The words of an identifier such as `apiKey`, `API_KEY` or `pin2`, in lower case.
  package var identifierWords: [String] {
    var words = [""]
    for (previous, character) in zip(" " + self, self) {
      let startsWord = !character.isLetter || (character.isUppercase && previous.isLowercase)
      if startsWord { words.append("") }
      if character.isLetter { words[words.count - 1] += character.lowercased() }
    }
    return words.filter { !$0.isEmpty }
  }

  /// Text that is longer than the limit ends there, with "…".
  package func clipped(toBytes limit: Int) -> String {
    guard utf8.count > limit else { return self }
    let ellipsis = "…"
    var end = utf8.index(startIndex, offsetBy: Swift.max(0, limit - ellipsis.utf8.count))
    while UTF8.isContinuation(utf8[end]) { end = utf8.index(before: end) }
    return String(decoding: utf8[..<end], as: UTF8.self) + ellipsis
  }

  /// Whether this is what `clipped` leaves of a longer text.
  package func isClipped(toBytes limit: Int) -> Bool {
    let mostBytesInScalar = 4
    return utf8.count > limit - mostBytesInScalar && hasSuffix("…")
  }

  /// With spaces after it to fill a column, and at least one.
  package func padded(to width: Int) -> String { self + String(repeating: " ", count: Swift.max(1, width - count)) }

  /// Like `utf8.allSatisfy`, but several times quicker, for the checks that every label passes through.
  @inlinable @inline(__always)
  package func allBytes(_ test: (UInt8) -> Bool) -> Bool {
    var text = self
    return text.withUTF8 { $0.allSatisfy(test) }
  }
}

extension Int {
  /// "1 file", "2 files".
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension [String: String] {
  /// An empty variable or attribute counts as none.
  package func unlessEmpty(_ name: String) -> String? { self[name].flatMap { $0.isEmpty ? nil : $0 } }

  /// One of XDG's base folders, whose specification says that a relative path is to be ignored.
  package func baseFolder(_ name: String) -> String? { self[name].flatMap { $0.hasPrefix("/") ? $0 : nil } }
}
