import Arguments
import Phrasing
import Scheduler
import ScreenReader
import SpokenText
import TreeFormats
import Voicing

/// The flags that several commands share, so that each means the same everywhere.
extension Flag {
  static let config = Flag("config", "FILE", help: "Read this in place of the nearest utter.yaml.")
  static let language = Flag(
    "language", "TAG",
    help: "The language of text that declares none, such as en-GB, zh or de. It also chooses among a catalogue's.")
  static let style = Flag(
    "style", "STYLE", choices: Style.names, help: "Whose wording to follow. By default, the dump's platform decides.")
  static let styles = Flag(
    "style", "STYLE", choices: Style.names + [Style.nameOfAll],
    help: "Whose wording to follow, or several with commas between them. By default, the dump's platform decides.")
  static let punctuation = Flag("punctuation", "LEVEL", choices: Punctuation.names, help: "How many symbols are named.")
  static let noHints = Flag("no-hints", help: "Leave hints out.")
  static let statusBar = Flag("status-bar", help: "Read the status bar too.")
  static let policy = Flag(
    "policy", "POLICY", choices: ["auto"] + Policy.names, help: "Which speech wins. By default, the style decides.")
  static let voice = Flag("voice", "NAME", help: "A voice that utter voices lists.")
  static let rate = Flag(
    "rate", "WPM", help: "Words a minute, from \(Voice.rates.lowerBound) to \(Voice.rates.upperBound).")
  static let volume = Flag("volume", "LEVEL", help: "From \(Voice.volumes.lowerBound) to \(Voice.volumes.upperBound).")
  static let device = Flag("device", "NAME", help: "The ALSA device to play on.")
  static let wav = Flag("wav", "FILE", help: "Write the sound to a file in place of playing it.")
  static let socket = Flag("socket", "PATH", help: "The daemon's socket.")
  static let socketMode = Flag(
    "socket-mode", "MODE", help: "Who may connect, in octal. The default, 0600, is you alone.")
  static let ssip = Flag(
    "ssip", "PATH",
    help: "Serve Speech Dispatcher's clients here too. With auto, that is where they look by themselves.")
  static let logSpeech = Flag("log-speech", help: "Quote what is said in the log, without private text.")
  static let json = Flag("json", help: "Print JSON Lines.")
  static let sayAs = Flag(
    "say-as", "KIND", choices: SayAs.names, help: "Read it as this, whatever the rules would make of it.")
  static let paced = Flag("paced", help: "Let each event's speech end before the next event.")
  static let format = Flag(
    "format", "FORMAT", choices: Format.names, help: "Insist on one format. By default, the content decides.")
  static let index = Flag(
    "index", "N", help: "Read only this one of a file's captures, counted from 1.")
  static let browser = Flag(
    "browser", "BROWSER", help: "Read the page that this Chromium shows now: its port, address or profile folder.")
  static let app = Flag("app", "APP", help: "Hear this running desktop program: its name, or its process id.")
  static let waitFor = Flag(
    "wait-for", "TEXT", help: "A page or a window is ready once a label on it holds this text, even if it stays busy.")
  static let within = Flag("within", "TARGET", help: "Read only what is inside this: an id, a label or a role.")
  static let snapshots = Flag(
    "snapshots", "DIR", help: "Where snapshots are kept. By default, each lies beside its input.")
  static let snapshot = Flag(
    "snapshot", "FILE", help: "The snapshot of the one input, which can then be standard input.")
  static let updateBaseline = Flag("update", help: "Write every finding to the baseline, as accepted.")

  static let force = Flag("force", help: "Let an output replace a file that utter did not write.")

  // `OutputFile` guards what these name, as it does for `wav`.
  static let record = Flag("record", "FILE", help: "Write the events as a script that replays, without private text.")
  static let output = Flag("output", "FILE", short: "o", help: "The page to write.")
  static let junit = Flag("junit", "FILE", help: "Write the results as JUnit XML too.")
  static let sarif = Flag("sarif", "FILE", help: "Write the findings as SARIF 2.1.0 too.")
  static let baseline = Flag("baseline", "FILE", help: "Leave out the findings that this file accepts.")

  static let wording: [Flag] = [.language, .style, .punctuation, .noHints, .config]
  /// For the commands that set styles side by side.
  static let wordings: [Flag] = wording.map { $0 == .style ? .styles : $0 }
  static let sound: [Flag] = [.voice, .rate, .volume]
  static let dump: [Flag] = [.browser, .app, .waitFor, .within, .format, .index, .statusBar]
  static let screensAndFlows: [Flag] = [.browser, .app, .waitFor, .within, .format, .index, .policy, .statusBar]
}
