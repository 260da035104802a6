import Arguments
import Daemon
import Documents
import Glibc
import Narrator
import POSIX
import Settings
import Speech

enum Serve: Command {
  private static let record = Flag(
    "record", "FILE", help: "Write the events as a script that replays, without private text.")

  static let usage = Usage(
    "serve", summary: "Run the daemon, which speaks the events that clients send.",
    discussion: """
      Clients send JSON Lines to a Unix socket, and all share one screen, focus, queue and voice. If the audio device \
      cannot be opened, the daemon keeps time in silence and tries again at each utterance. SIGHUP reloads the \
      configuration, and SIGTERM ends every utterance with a report.
      """,
    flags: [.socket, .socketMode, .device, .wav, .policy, record, .logSpeech, .statusBar] + Flag.sound + Flag.wording,
    examples: ["utter serve --policy patient", "utter serve --wav heard.wav --record flow.jsonl"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    var settings = try arguments.settings()
    let loop = try EventLoop()
    var received: [Int32] = []
    signal(SIGPIPE, SIG_IGN)
    let signals = try Watch.signals([SIGTERM, SIGINT, SIGHUP], on: loop) { received.append($0) }
    defer { withExtendedLifetime(signals) {} }

    // The socket comes first, so that a second daemon stops before it has emptied the first one's files.
    let address = SocketPath(configured: settings.socket, environment: environment)
    let inherited = Listener(inheritedThrough: environment)
    let listener = try inherited ?? Listener(at: address, mode: settings.socketMode)
    if arguments[.wav] == "-" { try Console.giveOutputToSound() }
    let file = try arguments[.wav].map { WAVDevice(writer: try WAVWriter.open($0)) }
    let opener = { (name: String) in { () throws -> any AudioDevice in try file ?? ALSADevice(name: name) } }

    let options = settings.makeReaderOptions()
    let narrator = Narrator(
      options: options, speaker: Speaker(engine: try Engine(), on: loop, open: opener(settings.device)), on: loop)
    narrator.onNotice = Console.complain
    narrator.warmUp(for: ["zh", options.composer.verbalizer.defaultLanguage])
    let server = try Server(
      listener: listener, narrator: narrator, dumpOptions: settings.dumpOptions, on: loop, log: Console.complain)
    server.recorder = try arguments[record].map { try Recorder(path: $0, log: Console.complain) }
    server.onSpeech = { if settings.logsSpeech { Console.complain("\($0.kind.rawValue): \($0.text)") } }

    let manager = ServiceManager(environment: environment)
    Console.complain("listening on \(inherited == nil ? address.path : "the service manager's socket")")
    while true {
      manager.notify(.ready)
      loop.run { !received.isEmpty }
      guard received.removeFirst() == SIGHUP else { break }
      manager.notify(.reloading)
      do {
        settings = try arguments.settings()
        server.dumpOptions = settings.dumpOptions
        narrator.reconfigure(settings.makeReaderOptions(), device: opener(settings.device))
        Console.complain("reloaded the configuration")
      } catch {
        Console.complain("keeping the old configuration: \(error)")
      }
    }
    manager.notify(.stopping)
    server.shutDown()
    return .fine
  }
}
