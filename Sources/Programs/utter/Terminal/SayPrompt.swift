import Documents
import Settings
import SpokenText
import Support
import TreeFormats
import UITree

/// The conversation of `say -i`.
struct SayPrompt {
  private enum Response {
    case say, stayQuiet, end
  }

  private let prompt = Prompt()
  private var audition: Audition
  private let configuration: Configuration
  private var labels: [String]
  /// The number of the label that Enter says, counted from 1.
  private var current: Int
  private var chosen: [PromptCommand: String] = [:]

  init(_ audition: Audition, configuration: Configuration, after labels: [String]) {
    self.audition = audition
    self.configuration = configuration
    self.labels = labels
    current = labels.count
  }

  mutating func run() throws {
    if prompt.isTerminal { Console.complain("type a label to hear it; :help lists the commands, and :quit ends") }
    var response = Response.stayQuiet
    while response != .end, let line = try nextLine(saying: response == .say) {
      do {
        response = try respond(to: line.trimmed)
      } catch let fault as Diagnostic where prompt.isTerminal {
        Console.complain(fault.description)
        response = .stayQuiet
      }
    }
    try audition.speaker.finish()
  }

  /// A line that is typed cuts the speech. Lines from a pipe are all there at once, so each waits its turn.
  private func nextLine(saying says: Bool) throws -> String? {
    let speak = { [self] in
      guard says, current > 0 else { return }
      do {
        try audition.present(labels[current - 1], numbered: .printed(current))
      } catch let fault as Diagnostic where prompt.isTerminal {
        Console.complain(fault.description)
      }
    }
    guard !prompt.isTerminal else { return try audition.speaker.play(speak, during: prompt.next) }
    try speak()
    try audition.speaker.finish()
    return prompt.next()
  }

  private mutating func respond(to line: String) throws -> Response {
    if line == "?" { return try perform(.help, with: "") }
    let isMarked = line.first == PromptCommand.mark
    let rest = isMarked ? line.dropFirst() : line[...]
    if isMarked, rest.first?.isLetter == true {
      let name = rest.prefix { !$0.isWhitespace }
      return try perform(try PromptCommand(typed: String(name)), with: String(rest.dropFirst(name.count)).trimmed)
    }
    if let number = Int(line), number >= 1, number <= labels.count {
      current = number
    } else if !line.isEmpty {
      labels.append(rest.first == PromptCommand.mark ? String(rest) : line)
      current = labels.count
    }
    return .say
  }

  private mutating func perform(_ command: PromptCommand, with operand: String) throws -> Response {
    let json = JSON(.string(operand))
    switch command {
    case .traits: audition.element.traits = try Traits(json: json) { Console.warn($0.warning.in(command.spelling)) }
    case .value: audition.element.value = RichText(nonBlank: try json.asString(command.name))
    case .hint: audition.element.hint = RichText(nonBlank: try json.asString(command.name))
    case .style, .language, .voice, .rate: try choose(operand.isEmpty ? nil : operand, for: command)
    case .list:
      Console.print(lines: labels.enumerated().map { "\($0 + 1). \($1)".terminalSafe })
      return .stayQuiet
    case .help:
      Console.print(lines: PromptCommand.helpLines)
      return .stayQuiet
    case .quit: return .end
    }
    return .say
  }

  /// A value chosen at the prompt beats every flag. One that is refused changes nothing.
  private mutating func choose(_ value: String?, for command: PromptCommand) throws {
    var (choices, configuration) = (chosen, configuration)
    choices[command] = value
    configuration.flags += choices.compactMap { command, value in
      command.option.map { ($0, value, command.spelling) }
    }
    audition.reconfigure(try configuration.settings())
    chosen = choices
  }
}
