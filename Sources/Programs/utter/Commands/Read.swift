import Arguments
import Documents
import LiveReader
import Navigation
import POSIX
import Phrasing
import ScreenReader
import Support
import UITree

enum Read: Command {
  private static let pauseBetweenStops: Duration = .milliseconds(300)
  private static let speak = Flag("speak", help: "Say it aloud too.")
  private static let by = Flag(
    "by", "ROTOR",
    help: """
      List only the stops of a rotor: tab, heading, link, form-field, control, table, list, image, container, landmark, \
      any other kind that a quick key has, or a custom one.
      """)
  private static let keys = Flag(
    "keys", "KEYS", help: "Press these keys, with spaces between them, and print what is said to each.")
  private static let hints = Flag("hints", help: "Print each hint too, under its stop.")
  private static let reverse = Flag("reverse", help: "Go from the last stop to the first.")

  static let usage = Usage(
    "read", "[TREE]", summary: "Print the transcript of a whole screen, a stop a line.",
    discussion: """
      TREE is utter's own JSON, or a dump from idb, AXe, Appium, WebDriverAgent, XCUITest, uiautomator, Chrome DevTools \
      or Playwright. It can also be an app's catalogue of strings, or a URL or an HTML file, which is loaded in \
      Chromium. --json adds each stop's id, spoken words and hint.
      """,
    flags: [.json, keys, hints, speak, .wav, .force, by, reverse] + Flag.dump + [.device] + Flag.sound + Flag.wordings,
    examples: [
      "utter read Examples/Screens/basket.json", "utter read http://localhost:8000/ --within main",
      "utter read login.html --style nvda --by tab", "utter read login.html --style all",
      "utter read login.html --keys \"h ArrowDown Tab\" --style all",
      "idb ui describe-all | utter read - --by heading",
    ])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let reader = try InputReader(arguments, for: usage)
    let settings = try arguments.settings(for: reader.operands[0], comparingStyles: true)
    if let written = arguments[keys] {
      if let other = [by, reverse, speak, .wav].first(where: arguments.has) {
        throw Diagnostic(
          "--keys cannot go with --\(other.name)", remedy: "leave one out, or hear keys with utter browse")
      }
      return try press(written, in: reader, with: settings, printsJSON: arguments.has(.json))
    }
    let screen = try reader.screen(options: settings.dumpOptions).screen
    let rotor = screen.resolved(arguments[by].map(Rotor.named) ?? .line)
    try reading("--by") { try screen.require(rotor) }

    let options = settings.makeReaderOptions()
    let (composer, backwards, printsJSON) = (options.composer, arguments.has(reverse), arguments.has(.json))
    let printsHints = arguments.has(hints)
    let line = { @Sendable (passage: Passage) in
      printsJSON ? passage.json(on: screen).compactText : passage.text(among: composer.styles, withHint: printsHints)
    }
    guard arguments.has(speak) || arguments.has(.wav) else {
      let lines = composer.read(screen, by: rotor, backwards: backwards) { (stop: $0.step.stop, text: line($0)) }
      Console.print(lines: settings.comparesStyles && !printsJSON ? inBlocks(lines) : lines.map(\.text))
      discardElsewhere((screen, lines))
      return .fine
    }

    let speaker = try arguments.speaker(by: try SpeechRenderer(options), with: settings)
    for passage in composer.read(screen, by: rotor, backwards: backwards) {
      Console.print(line(passage))
      try speaker.sayName(of: passage.style, with: options)
      let playback = Playback(utterance: passage.description.utterance, voice: options.voice)
      try speaker.say(playback.through(options.output), after: pauseBetweenStops)
      try speaker.sayHint(of: passage.description, with: options)
    }
    try speaker.finish()
    return .fine
  }

  /// With an empty line between one stop and the next.
  private static func inBlocks(_ lines: [(stop: Int, text: String)]) -> [String] {
    lines.indices.flatMap { index in
      let startsBlock = index > 0 && lines[index].stop != lines[index - 1].stop
      return (startsBlock ? [""] : []) + [lines[index].text]
    }
  }
}

extension Passage {
  fileprivate func text(among styles: [Style], withHint: Bool) -> String {
    let column = style?.column(among: styles) ?? ""
    let line = column + description.utterance.text.terminalSafe
    guard withHint, let hint = description.hint else { return line }
    return line + "\n" + String(repeating: " ", count: column.count) + "  hint: " + hint.text.terminalSafe
  }

  fileprivate func json(on screen: Screen) -> JSON {
    let (utterance, hint) = (description.utterance, description.hint)
    let line: JSON = [
      "style": .string(style?.name), "id": .string(screen.id(at: step)), "text": .string(utterance.text),
      "spoken": .string(utterance.spoken), "hint": .string(hint?.text), "spokenHint": .string(hint?.spoken),
    ]
    let node = screen.stops[step.stop].node
    guard let entry = node.origin.entry else { return line }
    return line + ["variant": .string(entry.variant), "language": .string(node.language)]
  }
}
