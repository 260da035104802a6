import ATSPI
import Arguments
import Attach
import Chromium
import Daemon
import Documents
import LibC
import Listening
import LiveReader
import Navigation
import POSIX
import Regression
import ScreenReader
import Settings
import Support
import Wire

enum AttachCommand: Command {
  private static let open = Flag("open", "URL", help: "Load this page, or HTML file, in a Chromium of utter's own.")
  private static let speak = Flag("speak", help: "Speak aloud, as things happen.")

  private static let page = Flag("page", "ID", help: "Hear this tab alone, by its DevTools target id.")
  private static let keep = Flag("keep", "DIR", help: "Keep the screens that are asked about, for report --suite.")

  static let usage = Usage(
    "attach", "[BROWSER]", summary: "Be the screen reader of a live Chromium or desktop app, as a test drives it.",
    discussion: """
      BROWSER is a port, an http:// or ws:// DevTools address, or a profile folder. Events are read from standard input \
      and answered as the socket answers them. A "wait" is done once all that the page has done has been heard. Without \
      --speak, that is the only time that passes. It also answers questions such as "check" and "audit". It ends when its input does, or the browser or app.
      """,
    flags: [open, .app, page, .json, speak, .record, keep, .force, .policy, .device] + Flag.sound + Flag.wording,
    examples: [
      "utter attach 9222 --speak", "utter attach --app gedit", "utter attach --open http://localhost:8000/ --json",
    ])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let plan = try plan(for: arguments)
    let settings = try arguments.settings()
    let recorder = try arguments[.record].map { try Recorder(keepingEarlier: $0, log: Console.complain) }
    signal(SIGPIPE, SIG_IGN)
    let loop = try EventLoop()
    var isInterrupted = false
    let signals = try Watch.signals([SIGTERM, SIGINT, SIGHUP], on: loop) { _ in isInterrupted = true }
    defer { withExtendedLifetime(signals) {} }

    let (reader, clock) = try makeReader(for: arguments, with: settings, recorder: recorder, on: loop)
    let bridge = try Bridge(plan, to: reader, on: loop)
    defer { bridge.close() }
    let codec = JSONLinesCodec(options: settings.dumpOptions)
    let inquiry = try Inquiry(
      by: examiner(for: arguments), through: bridge, keeping: try record(for: arguments), on: loop
    ) { _ = recorder?.finish() }
    let client = try StandardClient(of: reader, through: bridge, asking: inquiry, codec: codec, on: loop)
    var printer = ReplyPrinter(file: "-", printsJSON: arguments.has(.json))
    printer.printsParts = true
    var status = ExitStatus.fine
    var fault: (any Error)?
    client.onReply = { printer.print(ReplyLine($0, to: $1, at: clock())) }
    client.onAnswer = { answer, address in
      let json = ["type": "answer"] + address.json + answer.json
      Console.print(lines: printer.printsJSON ? [json.compactText] : answer.lines.map(\.terminalSafe))
      if !answer.passes { status = max(status, .found) }
    }
    client.onNoVerdict = { status = max(status, .badInput) }
    if arguments.has(page), arguments.has(.json) {
      bridge.onUse = { Console.print((["type": "used"] as JSON).compactText) }
    }
    bridge.onFault = Console.warn
    bridge.onEnd = { end in
      Console.complain(end.cause)
      if client.isAwaitingReply { status = .unavailable }
      loop.afterTurn(client.end)
    }
    bridge.connect { failure in
      fault = failure
      guard failure == nil else { return }
      if isatty(STDIN_FILENO) == 1, !arguments.has(speak) { Console.complain("Enter catches up, and Ctrl-D ends") }
      client.readLines()
    }

    loop.run { client.hasEnded || isInterrupted || fault != nil }
    reader.shutDown()
    if let fault { throw fault }
    return max(status, printer.status, recorder?.finish() == false ? .badInput : .fine)
  }

  /// As for `check` and `audit`, the environment and the home folder are not read.
  private static func examiner(for arguments: Arguments) -> Examiner {
    let transcribers = ToolsByProject(arguments.configuration(isolated: true)) { $0.makeTranscriber() }
    let auditors = ToolsByProject(arguments.configuration(isolated: true)) { $0.makeAuditor() }
    return Examiner(
      transcriber: { try transcribers.tool(for: "-") }, auditor: { try auditors.tool(for: "-") },
      recording: arguments[.record])
  }

  private static func record(for arguments: Arguments) throws -> TestRecord? {
    guard let folder = arguments[keep] else { return nil }
    guard let recording = arguments[.record] else {
      throw Diagnostic("--keep needs a recording", remedy: "add --record FILE")
    }
    let flags = (Flag.wording + Flag.sound + [.policy]).compactMap { flag in
      arguments[flag].map {
        flag.value == nil ? "--\(flag.name)" : "--\(flag.name)=\(flag == .config ? $0.absolutePath : $0)"
      }
    }
    return TestRecord(in: folder, recording: recording, flags: flags)
  }

  private static func plan(for arguments: Arguments) throws -> Attachment.Plan {
    let isEager = arguments.has(speak)
    switch (arguments.operands.first, arguments[open], arguments[.app]) {
    case (nil, nil, let app?) where !arguments.has(page):
      return Attachment.Plan(to: AppName(app), environment: environment, isEager: isEager)
    case (let browser?, nil, nil):
      return Attachment.Plan(to: .running(try BrowserAddress(browser), page: arguments[page]), isEager: isEager)
    case (nil, let page?, nil) where !arguments.has(Self.page):
      guard let source = PageSource(operand: page) else {
        throw Diagnostic("--open needs a page", remedy: "give an address that starts with http://, or an HTML file")
      }
      return Attachment.Plan(to: .own(environment: environment), opening: source, isEager: isEager)
    default:
      throw Diagnostic("attach needs either BROWSER or --open URL or --app APP", remedy: "see utter attach --help")
    }
  }

  private static func makeReader(
    for arguments: Arguments, with settings: Settings, recorder: Recorder?, on loop: EventLoop
  ) throws
    -> (reader: any RequestTaker, clock: () -> Duration)
  {
    let options = settings.makeReaderOptions(isAttached: true)
    guard arguments.has(speak) else {
      let reader = SilentReader(options: options)
      reader.onEvent = recorder.map { recorder in
        { event in
          recorder.recordAtOnce(event)
          // A client keeps a transcript, in which this key must be hidden too.
          if case .key(.hidden, _) = event, arguments.has(.json) {
            Console.print((["type": "secretKey"] as JSON).compactText)
          }
        }
      }
      return (reader, { reader.now })
    }
    let reader = try LiveReader(options: options, on: loop)
    reader.onEvent = recorder.map { recorder in { recorder.record($0, size: $1, at: loop.now) } }
    reader.warmUp(for: [options.composer.verbalizer.defaultLanguage])
    return (reader, { loop.now })
  }
}
