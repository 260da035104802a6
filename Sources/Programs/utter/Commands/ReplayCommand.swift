import Arguments
import Documents
import Narrator
import Replay
import Speech
import Support
import Wire

enum ReplayCommand: Command {
  /// A script's times can be days apart.
  private static let longestSilence: Duration = .seconds(10)

  static let usage = Usage(
    "replay", "EVENTS", summary: "Run events on a virtual clock, and print what is said, cut and never heard.",
    discussion: """
      No daemon, engine or device is needed, and durations come from a model. With --wav the engine speaks the flow, \
      cuts included, and the timeline has its real durations.
      """,
    flags: [.json, .paced, .policy, .wav, .statusBar] + Flag.sound + Flag.wording,
    examples: [
      "utter replay Examples/checkout.jsonl", "utter replay Examples/checkout.jsonl --policy patient --wav flow.wav",
    ])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let file = arguments.operands[0]
    let settings = try arguments.settings(for: file)
    let options = settings.makeReaderOptions()
    let script = try Script(file: file)
    for warning in script.warnings { Console.warn(warning.in(Files.displayName(file))) }
    let lines = script.lines(options: settings.dumpOptions)

    let replay: Replay
    if arguments.has(.wav) {
      let studio = try Studio(options)
      replay = try Replay(lines, options: options, isPaced: arguments.has(.paced)) {
        Audio.duration(of: try studio.samples(of: $0).count)
      }
      try perform(replay, in: studio, for: try arguments.recital(in: studio, with: settings))
    } else {
      replay = Replay(lines, options: options, isPaced: arguments.has(.paced))
    }
    var printer = ReplyPrinter(file: file, printsJSON: arguments.has(.json))
    for reply in replay.replies { printer.print(reply) }
    return printer.status
  }

  private static func perform(_ replay: Replay, in studio: Studio, for recital: Recital) throws {
    var now = Duration.zero
    for sound in replay.sounds {
      let samples = try studio.samples(of: sound.playback).dropFirst(Audio.sampleCount(in: sound.offset))
      let silence = Audio.silence(min(sound.start - now, longestSilence))
      try recital.play(silence + samples.prefix(Audio.sampleCount(in: sound.length)), after: .zero)
      now = sound.start + sound.length
    }
  }
}
