import Documents
import Glibc
import POSIX
import Synchronization

/// Results go to standard output, and all else to standard error.
enum Console {
  private static let output = Atomic<Int32>(STDOUT_FILENO)

  static var usesColour: Bool {
    isatty(STDOUT_FILENO) == 1 && environment["NO_COLOR", default: ""].isEmpty && environment["TERM"] != "dumb"
  }

  /// Users' text must have been made safe for a terminal.
  static func print(_ line: String) { write(line + "\n", to: output.load(ordering: .relaxed)) }

  static func print(lines: [String]) {
    if !lines.isEmpty { print(lines.joined(separator: "\n")) }
  }

  static func complain(_ message: String) { write("utter: \(message.terminalSafe)\n", to: STDERR_FILENO) }

  static func warn(_ warning: Diagnostic) { complain("warning: \(warning)") }

  /// Sound is about to go to standard output, so from now on text goes to standard error.
  static func giveOutputToSound() throws {
    guard isatty(STDOUT_FILENO) == 0 else {
      throw Diagnostic(
        "sound would garble this terminal", remedy: "pipe it to a player, as in: utter say Hello --wav - | aplay")
    }
    output.store(STDERR_FILENO, ordering: .relaxed)
  }

  /// Results that cannot be written must not pass for a success. A log that cannot be is no reason to stop.
  static func write(_ text: String, to descriptor: Int32) {
    var text = text
    guard !text.withUTF8({ writeAll(UnsafeRawBufferPointer($0), to: descriptor) }), descriptor == STDOUT_FILENO else {
      return
    }
    complain("cannot write the results: \(SystemError())")
    exit(ExitStatus.badInput.rawValue)
  }
}
