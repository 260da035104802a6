/// A flag, declared once for parsing, help, the manual page and completions.
package struct Flag: Equatable, Sendable {
  /// Without the dashes.
  package let name: String
  package let short: Character?
  /// What its value is called, if it takes one. `FILE`, `PATH` and `DIR` complete as paths.
  package let value: String?
  package let choices: [String]
  package let help: String

  package init(_ name: String, _ value: String? = nil, short: Character? = nil, choices: [String] = [], help: String) {
    self.name = name
    self.short = short
    self.value = value
    self.choices = choices
    self.help = help
  }

  package static let help: Flag = Flag("help", short: "h", help: "Show this help.")

  var takesPath: Bool { ["FILE", "PATH", "DIR"].contains(value) }
  var spellings: [String] { [short.map { "-\($0)" }, "--\(name)"].compactMap(\.self) }
  var signature: String { spellings.joined(separator: ", ") + (value.map { " \($0)" } ?? "") }
  var explanation: String { help + (choices.isEmpty ? "" : " One of: \(choices.joined(separator: ", ")).") }
}

/// A command's declaration.
package struct Usage: Sendable {
  package let name: String
  /// As help shows them: `TREE` is one, `[FILE]` at most one, and `PATH...` one or more.
  package let operands: String
  package let summary: String
  package let discussion: String
  package let flags: [Flag]
  package let examples: [String]

  package init(
    _ name: String, _ operands: String = "", summary: String, discussion: String = "", flags: [Flag], examples: [String]
  ) {
    self.name = name
    self.operands = operands
    self.summary = summary
    self.discussion = discussion
    self.flags = flags + [.help]
    self.examples = examples
  }

  var operandCounts: ClosedRange<Int> {
    guard !operands.isEmpty else { return 0...0 }
    let (isOptional, repeats) = (operands.hasPrefix("["), operands.contains("..."))
    return (isOptional ? 0 : 1)...(repeats ? .max : 1)
  }

  package var takesPaths: Bool { ["FILE", "PATH", "TREE", "EVENTS"].contains(where: operands.contains) }
}

/// A program with commands.
package struct Program: Sendable {
  package let name: String
  package let version: String
  package let summary: String
  package let commands: [Usage]
  /// What holds for every command, under headings.
  package let notes: [(heading: String, text: String)]

  package init(
    name: String, version: String, summary: String, commands: [Usage], notes: [(heading: String, text: String)]
  ) {
    self.name = name
    self.version = version
    self.summary = summary
    self.commands = commands
    self.notes = notes
  }

  /// `help` takes no flags, and is run before any are read.
  var commandsAndHelp: [Usage] {
    let summary = "List the commands, or explain one."
    return commands + [Usage("help", "[COMMAND]", summary: summary, flags: [], examples: ["\(name) help"])]
  }
}
