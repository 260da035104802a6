import Documents
import LibC
import POSIX
import Support
import Synchronization

/// Results go to standard output, and all else to standard error.
enum Console {
  private static let output = Atomic<Int32>(STDOUT_FILENO)
  /// GitHub Actions, Azure Pipelines and TeamCity take commands from whatever a program prints.
  private static let isUnderRunner = ["GITHUB_ACTIONS", "TF_BUILD", "TEAMCITY_VERSION"].contains {
    environment[$0] != nil
  }

  static var usesColour: Bool {
    isatty(STDOUT_FILENO) == 1 && environment["NO_COLOR", default: ""].isEmpty && environment["TERM"] != "dumb"
  }

  /// Users' text must have been made safe for a terminal.
  static func print(_ line: String) { write(line + "\n", to: output.load(ordering: .relaxed)) }

  /// Does nothing outside GitHub Actions.
  static func annotate(_ annotation: GitHubAnnotation) {
    if environment["GITHUB_ACTIONS"] == "true" { writeAsItIs("\(annotation)\n", to: STDOUT_FILENO) }
  }

  /// Writes a whole output. `-` is standard output.
  static func save(_ text: String, to path: String) throws {
    if path == "-" { write(text, to: STDOUT_FILENO) } else { try Files.write(text.utf8, to: path) }
  }

  /// A stream that was left closed would give its number to the next file that is opened, and its text with it. This
  /// takes the number, and fails every write.
  static func holdClosedStreams() {
    for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] where fcntl(stream, F_GETFD) < 0 {
      _ = open("/dev/null", O_RDONLY)
    }
  }

  static func print(lines: [String]) {
    guard !lines.isEmpty else { return }
    var text = ""
    text.reserveCapacity(lines.reduce(lines.count) { $0 + $1.utf8.count })
    for line in lines {
      text += line
      text += "\n"
    }
    write(text, to: output.load(ordering: .relaxed))
  }

  static func complain(_ message: String) { write("utter: \(message.terminalSafe)\n", to: STDERR_FILENO) }

  static func warn(_ warning: Diagnostic) { complain("warning: \(warning)") }

  static func warn(of warnings: [Diagnostic], in file: String) {
    for warning in warnings { warn(warning.in(Files.displayName(file))) }
  }

  /// Prints the harmless warnings about a file, and throws if any other leaves it without a verdict.
  static func warn(of warnings: [Diagnostic], beforeVerdictOn file: String) throws {
    warn(of: warnings.filter { !$0.isOmission }, in: file)
    if let reason = warnings.reasonForNoVerdict { throw reason.in(Files.displayName(file)) }
  }

  /// Sound is about to go to standard output, so from now on text goes to standard error.
  static func giveOutputToSound() throws {
    guard isatty(STDOUT_FILENO) == 0 else {
      throw Diagnostic(
        "sound would garble this terminal", remedy: "pipe it to a player, as in: utter say Hello --wav - | aplay")
    }
    output.store(STDERR_FILENO, ordering: .relaxed)
  }

  static func write(_ text: String, to descriptor: Int32) {
    writeAsItIs(isUnderRunner ? text.runnerSafe : text, to: descriptor)
  }

  /// Exits if standard output cannot be written, since lost results must not pass for a success. A lost log is ignored.
  private static func writeAsItIs(_ text: String, to descriptor: Int32) {
    var text = text
    guard !text.withUTF8({ writeAll(UnsafeRawBufferPointer($0), to: descriptor) }), descriptor == STDOUT_FILENO else {
      return
    }
    complain(Files.failure("write", "-").description)
    exit(ExitStatus.badInput.rawValue)
  }
}
