import Arguments
import Audit
import Documents
import Narrator
import Phrasing
import ScreenReader
import Speech
import SpokenText
import Support
import TreeFormats
import UITree

enum Say: Command {
  private static let value = Flag("value", "TEXT", help: "The element's value.")
  private static let traits = Flag(
    "traits", "LIST", help: "Its traits, with commas between them, such as button,selected.")
  private static let hint = Flag("hint", "TEXT", help: "Its hint.")
  private static let interactive = Flag(
    "interactive", short: "i", help: "Type wordings at a prompt. Enter repeats, and a number replays.")
  private static let noPrint = Flag(
    "no-print", help: "Print nothing, so that your own screen reader does not talk over it.")

  static let usage = Usage(
    "say", "[LABEL...]", summary: "Speak one element, or compare several wordings of its label.",
    discussion:
      "Each is printed with its words, its length and anything that an audit would find. No daemon is needed.",
    flags: [value, traits, hint, .sayAs, interactive, noPrint, .wav, .device] + Flag.sound + Flag.wording,
    examples: [
      #"utter say "Verification code" --value 676252"#, #"utter say Delete "Delete message" --traits button"#,
      "ssh host utter say Hello --wav - | aplay",
    ])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    guard !arguments.operands.isEmpty || arguments.has(interactive) else {
      throw Diagnostic("say needs a LABEL", remedy: "give one, or use -i for a prompt")
    }
    let audition = try Audition(arguments)
    var labels = arguments.operands
    let isNumbered = labels.count > 1 || arguments.has(interactive)
    for (index, label) in labels.enumerated() {
      let number = isNumbered ? index + 1 : nil
      try audition.show(label, number: number)
      try audition.speak(label, number: number)
    }
    try audition.recital.finish()
    guard arguments.has(interactive) else { return .fine }

    let prompt = Prompt()
    var last = labels.count
    while let line = prompt.next()?.trimmed {
      if let number = Int(line), (1..<labels.count + 1).contains(number) {
        last = number
      } else if !line.isEmpty {
        labels.append(line)
        last = labels.count
      }
      guard last > 0 else { continue }
      try audition.show(labels[last - 1], number: last)
      try audition.speak(labels[last - 1], number: nil)
      try audition.recital.finish()
    }
    return .fine
  }

  /// One element, under one label after another.
  private struct Audition {
    let recital: Recital
    private var element = Node()
    private let options: ScreenReader.Options
    private let studio: Studio
    private let auditor: Auditor?

    init(_ arguments: Arguments) throws {
      let settings = try arguments.settings()
      element.value = try arguments.read(value) { RichText(nonBlank: try $0.asString($1)) } ?? nil
      element.hint = try arguments.read(hint) { RichText(nonBlank: try $0.asString($1)) } ?? nil
      element.sayAs = try arguments.read(.sayAs) { try $0.asKeyword($1) }
      element.traits =
        try arguments.read(traits) { json, _ in try Traits(json: json) { Console.warn($0.warning.in("--traits")) } }
        ?? []
      options = settings.makeReaderOptions()
      studio = try Studio(options)
      recital = try arguments.recital(in: studio, with: settings)
      auditor = arguments.has(noPrint) ? nil : settings.makeAuditor()
    }

    func show(_ label: String, number: Int?) throws {
      guard let auditor else { return }
      let (dump, description) = try describe(label)
      let utterance = description.utterance
      let length = Audio.duration(
        of: try studio.samples(of: Playback(utterance: utterance, voice: options.voice)).count)
      let details =
        [
          utterance.spoken == utterance.text ? nil : "said as: \(utterance.spoken)",
          description.hint.map { "hint: \($0.text)" },
        ]
        + auditor.findings(on: dump.screen, isWholeScreen: false).map {
          "\($0.severity.rawValue), \($0.rule): \($0.advice)"
        }
      let heading = (number.map { "\($0). " } ?? "") + "\(utterance.text) (\(length.secondsText) s)"
      Console.print(lines: ([heading] + details.compactMap { $0.map { "   " + $0 } }).map(\.terminalSafe))
    }

    func speak(_ label: String, number: Int?) throws {
      if let number {
        let announced = options.composer.utterance(RichText(String(number)))
        try recital.say(Playback(utterance: announced, voice: options.voice.saying(.echo)), after: .milliseconds(600))
      }
      try recital.say(try describe(label).description, in: options.voice, after: .milliseconds(250))
    }

    private func describe(_ label: String) throws -> (dump: Dump, description: Description) {
      var node = element
      node.label = RichText(nonBlank: try JSON(.string(label)).asString("label"))
      let dump = Dump(Tree(node))
      guard !dump.screen.stops.isEmpty else {
        throw Diagnostic("the element has nothing to say", remedy: "give it a label, a value or traits")
      }
      return (dump, options.composer.describe(0, in: dump.screen, from: nil))
    }
  }
}
