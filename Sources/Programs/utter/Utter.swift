import Arguments
import ESpeak
import LibC
import Support

protocol Command {
  static var usage: Usage { get }

  static func run(_ arguments: Arguments) throws -> ExitStatus
}

/// In order of gravity.
enum ExitStatus: Int32, Comparable {
  case fine
  /// A difference, an audit error or a refused event.
  case found
  /// Bad usage, unreadable input or a failed write.
  case badInput
  /// No daemon, engine, audio device or browser.
  case unavailable

  init(for error: any Error) { self = error is Diagnostic ? .badInput : .unavailable }

  static func < (left: ExitStatus, right: ExitStatus) -> Bool { left.rawValue < right.rawValue }
}

@main
enum Utter {
  static let version = "1.2.0"

  private static var commands: [any Command.Type] {
    [
      Serve.self, Send.self, AttachCommand.self, Say.self, Read.self, Browse.self, Verbalize.self, Convert.self,
      ReplayCommand.self, CheckCommand.self, AuditCommand.self, ReportCommand.self, Voices.self, Doctor.self,
      Generate.self,
    ]
  }

  static var program: Program {
    Program(
      name: "utter", version: version, summary: "Speaks user interfaces as a screen reader would.",
      commands: commands.map { $0.usage },
      notes: [
        (
          "Configuration",
          """
          A flag beats a UTTER_* variable, which beats the nearest utter.yaml above the input, then \
          ~/.config/utter/utter.yaml. check and audit skip the variables and the home folder. A file called - is \
          standard input or output.
          """
        ),
        (
          "Exit status",
          """
          0 fine; 1 a difference, an audit error or a refused event; 2 bad usage, unreadable input or a failed \
          write; 3 no daemon, engine, audio device or browser.
          """
        ),
      ])
  }

  static func main() {
    let words = Array(CommandLine.arguments.dropFirst())
    if words == [EngineProcess.command] { EngineProcess.run() }
    Console.holdClosedStreams()
    // A write past `ulimit -f` is then an error like any other, and leaves nothing half done.
    signal(SIGXFSZ, SIG_IGN)
    do {
      exit(try run(words).rawValue)
    } catch {
      Console.complain("\(error)")
      exit(ExitStatus(for: error).rawValue)
    }
  }

  private static func run(_ words: [String]) throws -> ExitStatus {
    switch (words.first, words.dropFirst().first) {
    case (nil, _):
      Console.write(program.help + "\n", to: STDERR_FILENO)
      return .badInput
    case ("--help", _), ("-h", _), ("help", nil), ("help", "help"), ("help", "--help"):
      Console.print(program.help)
    case ("--version", _):
      Console.print("utter \(version)")
    case ("help", let name?):
      Console.print(program.help(for: try command(named: name).usage))
    case (let name?, _):
      let command = try command(named: name)
      let arguments = try Arguments(Array(words.dropFirst()), for: command.usage)
      guard arguments.has(.help) else {
        try OutputFile.requireHarmless(in: arguments, for: command.usage)
        return try command.run(arguments)
      }
      Console.print(program.help(for: command.usage))
    }
    return .fine
  }

  private static func command(named name: String) throws -> any Command.Type {
    guard let command = commands.first(where: { $0.usage.name == name }) else {
      throw Diagnostic.unknown("command", name, among: commands.map { $0.usage.name })
    }
    return command
  }
}
