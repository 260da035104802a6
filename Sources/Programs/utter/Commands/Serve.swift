import ATSPI
import Arguments
import Attach
import AudioOutput
import Chromium
import Daemon
import Documents
import LibC
import Listening
import LiveReader
import POSIX
import Piper
import SSIP
import ScreenReader
import Settings
import SpokenText
import Support
import Synthesis
import Wire

enum Serve: Command {
  /// Han characters can turn up in any text, and their voice is slow to load.
  private static let languageOfUndeclaredHan = WritingSystem.han.usualLanguage
  private static let attach = Flag(
    "attach", "BROWSER",
    help: "Speak this Chromium too, and attach to it again if it restarts. With desktop, speak every program.")
  private static let recordSSIP = Flag(
    "record-ssip", help: "Let --record have SSIP's speech too, which can be every key that is pressed.")

  static let usage = Usage(
    "serve", summary: "Run the daemon, which speaks the events that clients send.",
    discussion: """
      Clients send JSON Lines to a Unix socket, and all share one screen, focus, queue and voice. If the audio device \
      cannot be opened, the daemon keeps time in silence and tries again at each utterance. SIGHUP reloads the \
      configuration, and SIGTERM ends every utterance with a report.
      """,
    flags: [.socket, .socketMode, .ssip, attach, .device, .wav, .policy, .record, recordSSIP, .force, .logSpeech]
      + [.statusBar] + Flag.sound + Flag.wording,
    examples: [
      "utter serve --policy patient", "utter serve --ssip auto", "utter serve --wav heard.wav --record flow.jsonl",
    ])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let log = Log(write: Console.complain)
    defer { log.finish() }
    var configuration = arguments.configuration()
    configuration.warn = { log.add("warning: \($0)") }
    var settings = try configuration.settings()
    let source = try arguments[attach].map {
      $0 == "desktop"
        ? Attachment.Plan(toDesktopIn: environment)
        : Attachment.Plan(to: .running(try BrowserAddress($0)), isEager: true)
    }
    let readerOptions = { @Sendable (settings: Settings) in settings.makeReaderOptions(isAttached: source != nil) }
    signal(SIGPIPE, SIG_IGN)

    guard arguments.has(.record) || !arguments.has(recordSSIP) else {
      throw Diagnostic("there is no recording", remedy: "add --record FILE").in("--" + recordSSIP.name)
    }
    // The sockets come first, so that a second daemon stops before it has emptied the first one's files.
    let listeners = try listeners(for: settings)
    let recorder = try arguments[.record].map { try Recorder(keepingEarlier: $0, log: log.add) }
    let file = try arguments[.wav].map { try openWAV(to: $0, log: log) }
    let opener = { (name: String) in file?.opener ?? ALSADevice.opener(for: name) }

    // Until here a signal ends the daemon outright, since opening a named pipe waits for its reader.
    let loop = try EventLoop()
    var received: [Int32] = []
    let signals = try Watch.signals([SIGTERM, SIGINT, SIGHUP], on: loop) { received.append($0) }
    defer { withExtendedLifetime(signals) {} }

    let options = readerOptions(settings)
    let synthesizer = try PiperSynthesizer(loading: options, notify: log.add)
    let speaker = try Speaker(synthesizer: synthesizer, on: loop, openDevice: opener(settings.device))
    let reader = try LiveReader(options: options, speaker: speaker, on: loop)
    (reader.onNotice, reader.openerForDevice) = (log.add, opener)
    reader.onEvent = recorder.map { recorder in { recorder.record($0, size: $1, at: loop.now) } }
    reader.storesDirectSpeech = arguments.has(recordSSIP)
    reader.warmUp(for: [languageOfUndeclaredHan, options.composer.verbalizer.defaultLanguage])
    let voices = { VoiceList($0, languages: BuiltIn.languageTags, ofEngine: synthesizer.eSpeak.voices) }
    let server = Server(
      listeners: listeners, reader: reader, codec: JSONLinesCodec(options: settings.dumpOptions),
      voices: voices(options), on: loop, log: log.add)
    server.onSpeech = { if settings.logsSpeech { log.add("\($0.kind.rawValue): \($0.text)") } }
    let bridge = try source.map { try Bridge($0, to: reader, on: loop) }
    if let bridge { server.submit = bridge.submit }
    bridge?.stayConnected(log: log.add)

    let manager = ServiceManager(environment: environment)
    let reloading = Offload.Lane("configuration")
    func reload() {
      manager.notify(.reloading)
      reader.offload.run(in: reloading) { [configuration] in
        Result { try configuration.settings() }.map { ($0, readerOptions($0)) }
      } then: { result in
        defer { manager.notify(.ready) }
        switch result {
        case .failure(let fault): log.add("keeping the old configuration: \(fault)")
        case .success(let (new, options)):
          (settings, server.codec) = (new, JSONLinesCodec(options: new.dumpOptions))
          server.ssip.codec.voices = voices(options)
          reader.reconfigure(options) { log.add("reloaded the configuration") }
        }
      }
    }

    if let ssip = listeners[.ssip] { log.add("serving SSIP on \(ssip.place)") }
    if let own = listeners[.jsonLines] { log.add("listening on \(own.place)") }
    manager.notify(.ready)
    while true {
      loop.run { !received.isEmpty }
      guard received.removeFirst() == SIGHUP else { break }
      reload()
    }
    manager.notify(.stopping)
    server.shutDown()
    bridge?.close()
    let areWhole = [recorder?.finish(), file?.finish()]
    return areWhole.contains(false) ? .badInput : .fine
  }

  private static func listeners(for settings: Settings) throws -> [SocketProtocol: ListeningSocket] {
    var listeners = ListeningSocket.inherited(through: environment)
    if listeners[.jsonLines] == nil {
      let address = SocketPath(configured: settings.socket, environment: environment)
      listeners[.jsonLines] = try ListeningSocket(at: address, mode: settings.socketMode)
    }
    if listeners[.ssip] == nil, settings.ssip != .off {
      let address = SocketPath(forSSIP: settings.ssip.path, environment: environment)
      listeners[.ssip] = try ListeningSocket(at: address, mode: .ownerAlone)
    }
    return listeners
  }

  private static func openWAV(to path: String, log: Log) throws -> WAVDevice {
    if path == "-" { try Console.giveOutputToSound() }
    let writer = try WAVWriter.open(path, rate: .standard)
    // Any client may send private text at any time.
    try writer.restrictToOwner(at: path)
    return WAVDevice(writer: writer) { log.add($0.diagnostic(for: path).description) }
  }
}
