import Support

extension Program {
  /// The manual page, in roff.
  package var manualPage: String {
    var lines = [
      ".TH \(name.uppercased()) 1 \"\" \"\(name) \(version)\" \"User Commands\"",
      ".SH NAME", "\(name) \\- \(summary.roff)",
      ".SH SYNOPSIS", ".B \(name)", ".I COMMAND", ".RI [ FLAGS ]", ".SH COMMANDS",
    ]
    for usage in commandsAndHelp {
      lines += [".SS " + synopsis(of: usage).roff, (usage.summary + " " + usage.discussion).roff]
      lines += usage.flags.filter { $0 != .help }.flatMap {
        [".TP", ".B " + $0.signature.roff, $0.explanation.roff]
      }
      lines += [".PP", ".EX"] + usage.examples.map(\.roff) + [".EE"]
    }
    lines += notes.flatMap { [".SH " + $0.heading.uppercased(), $0.text.roff] }
    return lines.joined(separator: "\n")
  }
}

extension String {
  fileprivate var roff: String {
    "\\&"
      + unicodeScalars.map { scalar in
        switch scalar {
        case "\\": "\\e"
        case "-": "\\-"
        case "'": "\\(aq"
        default: scalar.isASCII ? String(scalar) : "\\[u\(scalar.hexadecimal)]"
        }
      }.joined()
  }
}
