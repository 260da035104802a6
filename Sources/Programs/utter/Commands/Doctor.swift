import Arguments
import AudioOutput
import Chromium
import Daemon
import Documents
import ESpeak
import LiveReader
import Piper
import ScreenReader
import Settings
import SpokenText
import Support
import Synthesis
import Voicing
import Wire

enum Doctor: Command {
  static let usage = Usage(
    "doctor", summary: "Check the configuration, the engines and their data, the audio device and the sockets.",
    discussion:
      "Each fault comes with its remedy. It says which server Speech Dispatcher's clients will reach, and makes no sound.",
    flags: [.device, .socket, .voice, .language, .config],
    examples: ["utter doctor"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    var status = ExitStatus.fine
    func examine(_ subject: String, _ check: () throws -> String) {
      do {
        Console.print("ok: \(subject): \(try check())".terminalSafe)
      } catch {
        Console.print("fault: \(subject): \(error)".terminalSafe)
        status = max(status, ExitStatus(for: error))
      }
    }

    // The valid files still apply, so that one fault hides no other.
    var faults: [Diagnostic] = []
    let configuration = arguments.configuration()
    let settings = try configuration.settings(projectFile: configuration.projectFile(for: ".")) { faults.append($0) }
    for fault in faults { examine("configuration") { throw fault } }
    for file in settings.files where !faults.contains(where: { $0.file == file }) { examine("configuration") { file } }
    if settings.files.isEmpty, faults.isEmpty { examine("configuration") { "the built-in defaults" } }

    let engine = Result { try ESpeakSynthesizer() }
    examine("engine") { "eSpeak NG \(try engine.get().version), with its data in \(try engine.get().dataFolder)" }
    if case .success(let engine) = engine {
      for voice in settings.voices {
        examine("voice \(voice.name)") { try check(voice, in: engine, settings: settings) }
      }
    }
    examine("device") {
      let rate = SampleRate.standard
      try tryDevice(at: rate, opener: ALSADevice.opener(for: settings.device))
      return "\(settings.device) takes 16-bit mono at \(rate.hertz) Hz"
    }
    examine("socket") { try SocketPath(configured: settings.socket, environment: environment).examine() }
    examineOptional("ssip", describeSSIP)
    examineOptional("browser") { try PageLoader(environment: environment).program }
    examineOptional("piper") { try describePiper(for: settings, homeFolder: configuration.homeFolder) }
    return status
  }

  /// For what only some users need. Its absence is a note, and no fault.
  private static func examineOptional(_ subject: String, _ check: () throws -> String) {
    do {
      Console.print("ok: \(subject): \(try check())".terminalSafe)
    } catch {
      Console.print("note: \(subject): \(error)".terminalSafe)
    }
  }

  private static func describeSSIP() throws -> String {
    let (address, clients) = (SocketPath(forSSIP: nil, environment: environment), "Orca and other SSIP clients")
    if let chosen = environment["SPEECHD_ADDRESS"], chosen.hasPrefix("inet_socket") {
      return "\(clients) reach \(chosen), which is not utter; to switch, unset SPEECHD_ADDRESS"
    }
    let way = "to switch to utter, run systemctl --user enable utter-ssip.socket and log in again"
    return switch try address.ssipServer() {
    case .utter: "\(clients) reach utter, on \(address.path)"
    case .another: "\(clients) reach Speech Dispatcher, on \(address.path); \(way)"
    case .nobody: "\(clients) find nobody on \(address.path), and will start Speech Dispatcher; \(way)"
    }
  }

  private static func describePiper(for settings: Settings, homeFolder: String?) throws -> String {
    guard settings.voices.allSatisfy(\.models.isEmpty) else { return try PiperProgram(environment: environment).path }
    let (model, folder) = ("en_US-ljspeech-medium", (homeFolder ?? "~/.config/utter").appendingPath("voices"))
    let installing = (try? PiperProgram(environment: environment)) == nil ? [PiperProgram.wayToInstall] : []
    let steps =
      installing + [PiperModel.wayToGet(model, in: folder), "write \"piper: \(model)\" in natural.yaml there"]
    throw Unavailable("no voice is a natural one", remedy: "for one, " + steps.joined(separator: ", then "))
  }

  private static func check(_ voice: Voice, in engine: ESpeakSynthesizer, settings: Settings) throws -> String {
    let composer = settings.makeReaderOptions().composer
    let languages = Set(voice.engineVoices.keys).union([voice.language ?? composer.verbalizer.defaultLanguage])
    for language in languages.sorted() where try !engine.has(voice, for: language) {
      let name = voice.eSpeakName(for: language)
      throw Unavailable(
        "the engine has no voice \"\(name)\" for \(language)", remedy: "choose one that espeak-ng --voices lists")
    }
    // The engine passes over a variant that it does not have.
    let variants = try Files.names(in: engine.dataFolder.appendingPath("voices/!v"))
    if let variant = voice.variant, !variants.contains(variant) {
      throw Diagnostic.unknown("variant", variant, among: variants)
    }
    let sample = composer.utterance(RichText(voice.sample), language: voice.language)
    let renderer = SpeechRenderer(synthesizer: engine, verbalizer: composer.verbalizer)
    let samples = try renderer.samples(of: Playback(utterance: sample, voice: voice))
    guard samples.contains(where: { $0 != 0 }) else {
      throw Unavailable("it makes no sound", remedy: "raise its volume")
    }
    let models = try voice.models.map { try PiperSynthesizer.examine($0, environment: environment) }
    return models.isEmpty ? "speaks" : "speaks \(models.map(\.language.text).joined(separator: ", ")) through Piper"
  }
}
