import Arguments
import Documents
import LiveReader
import Replay
import Wire

enum ReplayCommand: Command {
  static let usage = Usage(
    "replay", "EVENTS", summary: "Run events on a virtual clock, and print what is said, cut and never heard.",
    discussion: """
      No daemon, engine or device is needed, and durations come from a model. With --wav the engine speaks the flow, \
      cuts included, and the timeline has its real durations.
      """,
    flags: [.json, .paced, .policy, .wav, .force, .statusBar] + Flag.sound + Flag.wording,
    examples: [
      "utter replay Examples/checkout.jsonl", "utter replay Examples/checkout.jsonl --policy patient --wav flow.wav",
    ])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let file = arguments.operands[0]
    let settings = try arguments.settings(for: file)
    let options = settings.makeReaderOptions()
    let script = try Script(file: file)
    Console.warn(of: script.warnings, in: file)
    let lines = script.lines(options: settings.dumpOptions)

    let replay: Replay
    if arguments.has(.wav) {
      let renderer = try SpeechRenderer(options)
      let sound = ReplaySound(renderer: renderer)
      replay = try Replay(lines, options: options, isPaced: arguments.has(.paced), measure: sound.length)
      try sound.play(replay.sounds, on: try arguments.speaker(by: renderer, with: settings))
    } else {
      replay = Replay(lines, options: options, isPaced: arguments.has(.paced))
    }
    var printer = ReplyPrinter(file: file, printsJSON: arguments.has(.json))
    for reply in replay.replies { printer.print(reply) }
    return printer.status
  }
}
