extension String {
  /// One line that cannot steer a terminal: breaks become spaces, and other control characters are spelt out.
  package var terminalSafe: String {
    rewriting { scalar in
      guard scalar.isControl || scalar.overridesDirection else { return nil }
      return scalar.properties.isWhitespace ? " " : scalar.escaped
    }
  }

  /// Lines that are no commands to a CI runner, such as `::error::` at a line's start, or `##[error]` anywhere.
  ///
  /// A character is written as JSON would escape it, so that a line of JSON means what it did.
  package var runnerSafe: String {
    let bytes = Array(utf8)
    guard bytes.offset(of: "::") != nil || bytes.offset(of: "##") != nil else { return self }
    var safe = String.UnicodeScalarView()
    var isAtLineStart = true
    for index in unicodeScalars.indices {
      let (scalar, rest) = (unicodeScalars[index], unicodeScalars[index...])
      let openers = scalar == "#" ? ["##[", "##vso[", "##teamcity["] : isAtLineStart ? ["::"] : []
      let opensCommand = openers.contains { rest.starts(with: $0.unicodeScalars) }
      if opensCommand { safe += "\\u\(scalar.hexadecimal)".unicodeScalars } else { safe.append(scalar) }
      isAtLineStart = scalar == "\n" || (isAtLineStart && scalar.properties.isWhitespace)
    }
    return String(safe)
  }

  /// With every character that a reviewer could not see, or could mistake for another, spelt out.
  package var revealingInvisibles: String {
    guard !allBytes({ (32..<127).contains($0) && $0 != UInt8(ascii: "\\") }) else { return self }
    return unicodeScalars.map { scalar in
      switch scalar {
      case "\\": "\\\\"
      case "\n": "\\n"
      case "\t": "\\t"
      default: scalar.isInvisible ? scalar.escaped : String(scalar)
      }
    }.joined()
  }

  /// Safe as text or as an attribute's value, in HTML and XML.
  package var markupSafe: String {
    rewriting { scalar in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\"": "&quot;"
      case "\n": nil
      default: scalar.isControl || scalar.properties.isNoncharacterCodePoint ? scalar.escaped : nil
      }
    }
  }

  /// Without white space at either end.
  package var trimmed: String {
    guard let first = utf8.first, let last = utf8.last, !(33..<127).contains(first) || !(33..<127).contains(last)
    else { return self }
    let scalars = unicodeScalars
    guard let start = scalars.firstIndex(where: { !$0.properties.isWhitespace }),
      let end = scalars.lastIndex(where: { !$0.properties.isWhitespace })
    else { return "" }
    return String(scalars[start...end])
  }

  /// Text that is longer than the limit ends there, with "…".
  package func clipped(toBytes limit: Int) -> String {
    guard utf8.count > limit else { return self }
    let ellipsis = "…"
    var end = utf8.index(startIndex, offsetBy: Swift.max(0, limit - ellipsis.utf8.count))
    while UTF8.isContinuation(utf8[end]) { end = utf8.index(before: end) }
    return String(decoding: utf8[..<end], as: UTF8.self) + ellipsis
  }

  /// With spaces after it to fill a column, and at least one.
  package func padded(to width: Int) -> String { self + String(repeating: " ", count: Swift.max(1, width - count)) }

  /// Like `utf8.allSatisfy`, but several times quicker, for the checks that every label passes through.
  @inline(__always)
  package func allBytes(_ test: (UInt8) -> Bool) -> Bool {
    var text = self
    return text.withUTF8 { $0.allSatisfy(test) }
  }

  /// Replaces each scalar for which `replacement` gives one.
  private func rewriting(_ replacement: (Unicode.Scalar) -> String?) -> String {
    guard unicodeScalars.contains(where: { replacement($0) != nil }) else { return self }
    return unicodeScalars.map { replacement($0) ?? String($0) }.joined()
  }
}

extension Unicode.Scalar {
  /// C0, C1, and the separators of lines and paragraphs.
  package var isControl: Bool { value < 32 || (127..<160).contains(value) || value == 0x2028 || value == 0x2029 }

  package var isPrivateUse: Bool { (0xE000...0xF8FF).contains(value) || value >= 0xF0000 }

  var hexadecimal: String {
    let digits = String(value, radix: 16, uppercase: true)
    return String(repeating: "0", count: max(0, 4 - digits.count)) + digits
  }

  fileprivate var escaped: String { "\\u{\(hexadecimal)}" }
  fileprivate var overridesDirection: Bool { value == 0x202D || value == 0x202E }

  fileprivate var isInvisible: Bool {
    isControl || isPrivateUse || self == "\u{2011}" || properties.isDefaultIgnorableCodePoint
      || (properties.isWhitespace && self != " ")
  }
}

extension Int {
  /// "1 file", "2 files".
  package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
