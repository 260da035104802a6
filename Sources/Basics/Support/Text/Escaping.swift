extension String {
  /// One line that cannot steer a terminal: breaks become spaces, and other control characters are spelt out. So is an
  /// icon font's glyph, which would show as a blank.
  package var terminalSafe: String {
    guard !allBytes(\.isPrintable) else { return self }
    return rewriting { scalar in
      guard scalar.isControl || scalar.overridesDirection || scalar.isPrivateUse else { return nil }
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
      let openers: [String] =
        if scalar == "#" { ["##[", "##vso[", "##teamcity["] } else if isAtLineStart { ["::"] } else { [] }
      let opensCommand = openers.contains { rest.starts(with: $0.unicodeScalars) }
      if opensCommand { safe += "\\u\(scalar.hexadecimal)".unicodeScalars } else { safe.append(scalar) }
      isAtLineStart = scalar == "\n" || (isAtLineStart && scalar.properties.isWhitespace)
    }
    return String(safe)
  }

  /// With every character that a reviewer could not see, or could mistake for another, spelt out.
  package var revealingInvisibles: String {
    guard !allBytes({ $0.isPrintable && $0 != UInt8(ascii: "\\") }) else { return self }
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

  /// Replaces each scalar for which `replacement` gives one.
  private func rewriting(_ replacement: (Unicode.Scalar) -> String?) -> String {
    guard unicodeScalars.contains(where: { replacement($0) != nil }) else { return self }
    return unicodeScalars.map { replacement($0) ?? String($0) }.joined()
  }
}

extension Unicode.Scalar {
  fileprivate var escaped: String { "\\u{\(hexadecimal)}" }
  fileprivate var overridesDirection: Bool { self == "\u{202D}" || self == "\u{202E}" }

  fileprivate var isInvisible: Bool {
    let nonBreakingHyphen: Unicode.Scalar = "\u{2011}"
    let looksLikeAnother = self == nonBreakingHyphen || (properties.isWhitespace && self != " ")
    return isControl || isPrivateUse || properties.isDefaultIgnorableCodePoint || looksLikeAnother
  }
}

extension String {
  /// As one word for a shell, in quotes only if it needs them.
  package var shellQuoted: String {
    let isPlain = !isEmpty && allSatisfy { $0.isLetter || $0.isNumber || "_-./=:,@+".contains($0) }
    return isPlain ? self : "'" + replacing("'", with: "'\\''") + "'"
  }
}
