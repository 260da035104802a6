import Arguments
import Documents
import LiveReader
import ScreenReader
import SpokenText
import Support

enum Voices: Command {
  private static let pauseBetweenVoices: Duration = .milliseconds(700)
  private static let nameWidth = 10
  private static let play = Flag("play", help: "Play a sample of each.")

  static let usage = Usage(
    "voices", "[NAME...]", summary: "List the voices, or hear them.",
    discussion:
      "Your own are the files in ~/.config/utter/voices, and in a voices folder beside the project's utter.yaml.",
    flags: [play, .wav, .force, .device, .json, .config], examples: ["utter voices", "utter voices calm fast --play"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let settings = try arguments.settings()
    let named = try arguments.operands.map { name in
      guard let voice = settings.voices.first(where: { $0.name == name.lowercased() }) else {
        throw Diagnostic.unknown("voice", name, among: settings.voices.map(\.name))
      }
      return voice
    }
    let options = settings.makeReaderOptions()
    let speaker =
      arguments.has(play) || arguments.has(.wav)
      ? try arguments.speaker(by: try SpeechRenderer(options), with: settings) : nil
    for voice in named.isEmpty ? settings.voices : named {
      let json: JSON = ["name": .string(voice.name), "summary": .string(voice.summary), "rate": .integer(voice.rate)]
      let mark = voice.name == settings.voice.name ? " (chosen)" : ""
      let line = voice.name.padded(to: nameWidth) + voice.summary + mark
      Console.print(arguments.has(.json) ? json.compactText : line.terminalSafe)
      let sample = options.composer.utterance(RichText("\(voice.name). \(voice.sample)"), language: voice.language)
      try speaker?.say(Playback(utterance: sample, voice: voice), after: pauseBetweenVoices)
    }
    try speaker?.finish()
    return .fine
  }
}
