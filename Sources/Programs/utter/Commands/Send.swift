import Arguments
import Daemon
import Documents
import LibC
import POSIX
import Wire

enum Send: Command {
  static let usage = Usage(
    "send", "[FILE]", summary: "Pipe events to the daemon, and print what is said.",
    discussion: """
      Without FILE, each line of standard input is sent as it comes. An event's "at" is honoured, and so is "wait". \
      The command ends when all the speech has.
      """,
    flags: [.socket, .paced, .json, .config],
    examples: ["utter send Examples/checkout.jsonl", #"echo '{"type": "announcement", "text": "Saved"}' | utter send"#])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let file = arguments.operands.first ?? "-"
    let address = SocketPath(configured: try arguments.settings(for: file).socket, environment: environment)
    let script = file == "-" && isStandardInputLive ? nil : try Script(file: file)

    var printer = ReplyPrinter(file: file, printsJSON: arguments.has(.json))
    let sender = try Sender(to: address, isPaced: arguments.has(.paced))
    sender.onReply = { printer.print($0) }
    sender.onWarning = { Console.warn($0.in(Files.displayName(file))) }
    if let script {
      try sender.send(script)
    } else {
      try sender.send(linesFrom: try Descriptor(dup(STDIN_FILENO)))
    }
    return printer.status
  }

  /// Whether it is a terminal or a pipe, whose lines may come slowly.
  private static var isStandardInputLive: Bool {
    var status = stat()
    let isPipe = fstat(STDIN_FILENO, &status) == 0 && [S_IFIFO, S_IFSOCK].contains(status.st_mode & S_IFMT)
    return isPipe || isatty(STDIN_FILENO) == 1
  }
}
