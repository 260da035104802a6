import Support

/// Telling a line of code, a command or a log from prose, in which the same marks mean amounts and ranges.
extension Scanner {
  /// In bytes. A longer line is a paragraph, which one operator says little about.
  private static let longestProgramLine = 300
  private static let lengthOfMode = 10
  private static let levelsOfLogs = ["DEBUG", "INFO", "WARN", "WARNING", "ERROR", "FATAL", "TRACE"]

  private enum Evidence {
    /// Prose has these too, though seldom two.
    static let weak = 1
    static let enough = 2
  }

  /// The scanner must be at the start of a line.
  func isAtProgramLine(in context: Context) -> Bool {
    var (place, evidence) = (self, 0)
    place.skip(.space)
    let first = place
    while !place.isAtEndOfLine {
      if place.isAt(.symbol) {
        evidence += place.isAtMarkOfProgram ? Evidence.enough : place.isAtHintOfProgram ? Evidence.weak : 0
      }
      place.advance()
    }
    guard place.preceding.offset - first.token.offset < Self.longestProgramLine else { return false }
    let isCommand = first.isAt(.word, .space) && first.token.casing == .lower && context.cues(after: first)[.command]
    let isPrompt =
      first.isAt("$", .space, .word) || first.isAt("#", "!") || first.isAt("@", "@") || first.isAt("=", .word, "(")
    let isAssignment = first.isAt(.word, .space, "=") && first.token.casing != .capitalized
    return evidence >= Evidence.enough || isCommand || isPrompt || isAssignment || first.isAtPermissions
  }

  /// "drwxr-xr-x".
  var isAtPermissions: Bool { lookingAhead { $0.permissions() != nil } }

  mutating func permissions() -> [Token]? {
    guard isAt("-", .word) || isAt(.word, "-") || token.text.utf8.count == Self.lengthOfMode, !isAfter(.alphanumeric)
    else { return nil }
    let allowed = ["-dlcbps", "r-", "w-", "xsS-", "r-", "w-", "xsS-", "r-", "w-", "xtT-"]
    let parts = takeAll { $0.isAt(.word) || $0.isAt("-") }
    let text = parts.map(\.text).joined()
    return text.count == Self.lengthOfMode && zip(allowed, text).allSatisfy { $0.contains($1) } ? parts : nil
  }

  private var isAtMarkOfProgram: Bool {
    var isPair: Bool { runLength == 2 && preceding.text != token.text }
    switch token.symbol {
    case "=":
      return isPair || isAfter(.space, "+-*/!:<>") || isAt("=", ">", .space) || (isAfter(.word) && isAt("=", "\"'$"))
    case "&": return isPair || isAfter(">")
    case ":":
      return (isPair && isAfter(.word)) || isAfter(.digits, "]") || (isAfter(".", .word) && isAt(":", .digits, ":"))
    case "]": return isAfter("[", .word) && Self.levelsOfLogs.contains(preceding.text)
    case "(": return isAfter(.word) && (isAt("(", ")\"'&") || isAfter("._", .word))
    case "$":
      return isAt("$", "({@?") || (isAfter("\"") && isAt("$", .alphanumeric, "\"")) || isAt("$", .alphanumeric, "}")
    case "-": return isAfter(.space) && isAt("-", "-", .word) && moved(by: 2).token.casing == .lower
    case ";": return advanced.isAtEndOfLine && isAfter(")]\"")
    case ".":
      return isAt(".", ".") && isPair && isAfter(.alphanumeric) && (isAt(".", ".", .digits) || isAt(".", ".", "=<"))
    case "{": return advanced.isAtEndOfLine
    default: return false
    }
  }

  private var isAtHintOfProgram: Bool {
    switch token.symbol {
    case "{", "}", "`": true
    case "=": !isAfter(.space) || lastVisible.kind == .word
    case ";": advanced.isAtEndOfLine
    case ":": isAfter(")") && advanced.isAtEndOfLine
    case "_": isAfter(.alphanumeric) && isAt("_", .alphanumeric) && !isAfter("_", .anything)
    case "[": isAfter(.word)
    case "(": isAfter(.word) && !isAt("(", .word, ")")
    case "/": isAfter(.space) && isAt("/", .word, "/")
    case "-": (isAfter(.space) && isAt("-", .word)) || isAt("-", ">")
    case "|": isAt("|", "|")
    case "$": isAt("$", .word)
    default: false
    }
  }
}
