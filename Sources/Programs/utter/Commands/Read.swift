import Arguments
import Documents
import LiveReader
import Phrasing
import ScreenReader
import Support
import UITree

enum Read: Command {
  private static let pauseBetweenStops: Duration = .milliseconds(300)
  private static let speak = Flag("speak", help: "Say it aloud too.")
  private static let by = Flag(
    "by", "ROTOR", help: "List only the stops of a rotor: heading, link, control, container, landmark, or a custom one."
  )
  private static let reverse = Flag("reverse", help: "Go from the last stop to the first.")

  static let usage = Usage(
    "read", "[TREE]", summary: "Print the transcript of a whole screen, a stop a line.",
    discussion: """
      TREE is utter's own JSON, or a dump from idb, AXe, Appium, WebDriverAgent, XCUITest, uiautomator, Chrome DevTools \
      or Playwright. It can also be a URL or an HTML file, which is loaded in Chromium. --json adds each stop's id, spoken words and hint.
      """,
    flags: [.json, speak, .wav, by, reverse] + Flag.dump + [.device] + Flag.sound + Flag.wording,
    examples: [
      "utter read Examples/Screens/basket.json", "utter read http://localhost:8000/ --within main",
      "idb ui describe-all | utter read - --by heading",
    ])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let reader = try InputReader(arguments, for: usage)
    let settings = try arguments.settings(for: reader.operands[0])
    let screen = try reader.screen(options: settings.dumpOptions).screen
    let rotor = arguments[by].map(Rotor.init(named:)) ?? .element
    try reading("--by") { try screen.require(rotor) }
    var stops = screen.stops(of: rotor)
    if arguments.has(reverse) { stops.reverse() }

    let options = settings.makeReaderOptions()
    let printsJSON = arguments.has(.json)
    let line = { @Sendable (description: Description, stop: Int) in
      printsJSON
        ? description.json(id: screen.stops[stop].node.id).compactText : description.utterance.text.terminalSafe
    }
    guard arguments.has(speak) || arguments.has(.wav) else {
      Console.print(lines: options.composer.describe(stops, in: screen, then: line))
      return .fine
    }

    let speaker = try arguments.speaker(by: try SpeechRenderer(options), with: settings)
    for (description, stop) in zip(options.composer.describe(stops, in: screen), stops) {
      Console.print(line(description, stop))
      try speaker.say(Playback(utterance: description.utterance, voice: options.voice), after: pauseBetweenStops)
      try speaker.sayHint(of: description, in: options.voice)
    }
    try speaker.finish()
    return .fine
  }
}

extension Description {
  fileprivate func json(id: String?) -> JSON {
    [
      "id": .string(id), "text": .string(utterance.text), "spoken": .string(utterance.spoken),
      "hint": .string(hint?.text),
      "spokenHint": .string(hint?.spoken),
    ]
  }
}
