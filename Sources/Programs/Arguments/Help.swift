import Support

extension Program {
  private static let width = 100
  private static let margin = "  "

  package var help: String {
    let list = Self.columns(commands.map { ($0.name, $0.summary) })
    let notes = notes.map { "\($0.heading):\n" + Self.wrapped($0.text, indent: Self.margin.count) }
    let closing = "See \(name) COMMAND --help for a command's flags, and \(name) --version for the version."
    let opening = [summary, "Usage: \(name) COMMAND [FLAGS]", "Commands:\n" + list]
    return (opening + notes + [closing]).joined(separator: "\n\n")
  }

  package func help(for usage: Usage) -> String {
    let paragraphs = [
      usage.summary, "Usage: " + synopsis(of: usage), Self.wrapped(usage.discussion, indent: 0),
      "Flags:\n" + Self.columns(usage.flags.map { ($0.signature, $0.explanation) }),
      "Examples:\n" + usage.examples.map { Self.margin + $0 }.joined(separator: "\n"),
    ]
    return paragraphs.filter { !$0.isEmpty }.joined(separator: "\n\n")
  }

  func synopsis(of usage: Usage) -> String {
    [name, usage.name, usage.operands, "[FLAGS]"].filter { !$0.isEmpty }.joined(separator: " ")
  }

  private static func columns(_ rows: [(name: String, text: String)]) -> String {
    let indent = margin.count + (rows.map(\.name.count).max() ?? 0) + margin.count
    let lines = rows.map { (margin + $0.name).padded(to: indent) + wrapped($0.text, indent: indent).dropFirst(indent) }
    return lines.joined(separator: "\n")
  }

  private static func wrapped(_ text: String, indent: Int) -> String {
    var lines: [String] = []
    for word in text.split(separator: " ") {
      if let last = lines.last, last.count + word.count < width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(String(repeating: " ", count: indent) + word)
      }
    }
    return lines.joined(separator: "\n")
  }
}
