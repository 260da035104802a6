import Arguments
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
    "interactive", short: "i", help: "Type wordings at a prompt, where :help lists the commands.")
  private static let noPrint = Flag(
    "no-print", help: "Print nothing, so that your own screen reader does not talk over it.")

  static let usage = Usage(
    "say", "[LABEL...]", summary: "Speak one element, or compare several wordings of its label.",
    discussion:
      "Each is printed with its words, its length and anything that an audit would find. No daemon is needed. "
      + "With --json nothing is played, unless --device or --wav asks for it.",
    flags: [value, traits, hint, .sayAs, interactive, noPrint, .json, .wav, .force, .device] + Flag.sound
      + Flag.wordings,
    examples: [
      #"utter say "Verification code" --value 676252"#, #"utter say Delete "Delete message" --traits button"#,
      "ssh host utter say Hello --wav - | aplay",
    ])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    guard !arguments.operands.isEmpty || arguments.has(interactive) else {
      throw Diagnostic("say needs a LABEL", remedy: "give one, or use -i for a prompt")
    }
    if arguments.has(.json), let other = [interactive, noPrint].first(where: arguments.has) {
      throw Diagnostic("--json cannot go with --\(other.name)", remedy: "leave one out")
    }
    let settings = try arguments.settings(comparingStyles: true)
    let printing: Audition.Printing = arguments.has(noPrint) ? .nothing : arguments.has(.json) ? .json : .text
    var audition = try Audition(of: try element(in: arguments), arguments, settings, printing: printing)
    audition.plays = printing != .json || arguments.has(.wav) || arguments.has(.device)
    let labels = arguments.operands
    let isNumbered = labels.count > 1 || arguments.has(interactive)
    for (index, label) in labels.enumerated() {
      try audition.present(label, numbered: isNumbered ? .printedAndSaid(index + 1) : nil)
    }
    try audition.speaker.finish()
    guard arguments.has(interactive) else { return .fine }

    var prompt = SayPrompt(audition, configuration: arguments.configuration(), after: labels)
    try prompt.run()
    return .fine
  }

  /// The element without its label.
  private static func element(in arguments: Arguments) throws -> Node {
    let text = { (flag: Flag) in RichText(nonBlank: try arguments.read(flag) { try $0.asString($1) }) }
    var element = Node()
    element.value = try text(value)
    element.hint = try text(hint)
    element.sayAs = try arguments.read(.sayAs) { try $0.asKeyword($1) }
    let named = try arguments.read(traits) { json, _ in
      try Traits(json: json) { Console.warn($0.warning.in("--traits")) }
    }
    element.traits = named ?? []
    return element
  }
}
