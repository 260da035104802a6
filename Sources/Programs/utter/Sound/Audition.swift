import Arguments
import AudioOutput
import Audit
import Documents
import LiveReader
import Navigation
import Phrasing
import ScreenReader
import Settings
import SpokenText
import Support
import UITree

/// Shows and says one element, under one label after another.
struct Audition {
  /// For one wording among several.
  enum Numbering {
    case printed(Int)
    case printedAndSaid(Int)

    var number: Int {
      switch self {
      case .printed(let number), .printedAndSaid(let number): number
      }
    }
  }

  enum Printing {
    case nothing, text, json
  }

  /// One wording in one style.
  private struct Take {
    let style: Style?
    let description: Description
    let samples: [Int16]
  }

  private static let indent = "   "
  private static let pauseBeforeNumber: Duration = .milliseconds(600)
  private static let pauseBeforeLabel: Duration = .milliseconds(250)

  let speaker: SequentialSpeaker
  /// The element without its label.
  var element: Node
  private var options: ScreenReader.Options
  /// Absent if nothing is to be printed.
  private var auditor: Auditor?
  private let printing: Printing
  /// If false, the wordings are only measured.
  var plays = true

  init(of element: Node, _ arguments: Arguments, _ settings: Settings, printing: Printing) throws {
    (self.element, self.printing) = (element, printing)
    options = settings.makeReaderOptions()
    speaker = try arguments.speaker(by: try SpeechRenderer(options), with: settings)
    auditor = printing == .nothing ? nil : settings.makeAuditor(sharing: options)
  }

  private var renderer: SpeechRenderer { speaker.renderer }

  mutating func reconfigure(_ settings: Settings) {
    options = settings.makeReaderOptions()
    if auditor != nil { auditor = settings.makeAuditor(sharing: options) }
  }

  func present(_ label: String, numbered numbering: Numbering?) throws {
    let screen = try screen(labelled: label)
    let takes = try options.composer.eachStyle.map { composer, style in
      let description = composer.describe(alone: 0, in: screen)
      let samples = try renderer.samples(of: Playback(utterance: description.utterance, voice: options.voice))
      return Take(style: style, description: description, samples: samples)
    }
    if let findings = auditor?.findings(on: screen, isWholeScreen: false) {
      let advice = findings.map { Self.indent + "\($0.severity.name), \($0.rule): \($0.advice)" }
      Console.print(
        lines: printing == .json
          ? takes.map { json(for: $0, labelled: label, with: findings).compactText }
          : (takes.flatMap { lines(for: $0, number: numbering?.number) } + advice).map(\.terminalSafe))
    }
    guard plays else { return }
    if case .printedAndSaid(let number) = numbering {
      let utterance = options.composer.utterance(RichText(String(number)))
      try speaker.say(Playback(utterance: utterance, voice: options.voice.saying(.echo)), after: Self.pauseBeforeNumber)
    }
    for take in takes {
      try speaker.sayName(of: take.style, with: options)
      try speaker.play(take.samples, after: Self.pauseBeforeLabel)
      try speaker.sayHint(of: take.description, with: options)
    }
  }

  private func screen(labelled label: String) throws -> Screen {
    var node = element
    node.label = RichText(nonBlank: try JSON(.string(label)).asString("label"))
    let screen = Screen(Tree(Branch(node)))
    guard !screen.stops.isEmpty else {
      throw Diagnostic("the element has nothing to say", remedy: "give it a label, a value or traits")
    }
    return screen
  }

  private func json(for take: Take, labelled label: String, with findings: [Finding]) -> JSON {
    let (utterance, hint) = (take.description.utterance, take.description.hint)
    return [
      "label": .string(label), "style": .keyword(take.style), "text": .string(utterance.text),
      "spoken": .string(utterance.spoken), "hint": .string(hint?.text), "spokenHint": .string(hint?.spoken),
      "milliseconds": .integer(renderer.sampleRate.duration(of: take.samples.count).milliseconds),
      "findings": .list(findings.map(\.json)),
    ]
  }

  private func lines(for take: Take, number: Int?) -> [String] {
    let utterance = take.description.utterance
    var details: [String] = []
    if utterance.spoken != utterance.text { details.append("said as: \(utterance.spoken)") }
    if let hint = take.description.hint { details.append("hint: \(hint.text)") }
    let column = take.style?.column(among: options.composer.styles) ?? ""
    let length = renderer.sampleRate.duration(of: take.samples.count)
    let heading = (number.map { "\($0). " } ?? "") + column + "\(utterance.text) (\(length.secondsText) s)"
    return [heading] + details.map { String(repeating: " ", count: column.count) + Self.indent + $0 }
  }
}
