import Arguments
import TreeFormats

enum Convert: Command {
  static let usage = Usage(
    "convert", "FILE", summary: "Print any dump as utter's own JSON, to edit or to debug.",
    discussion: "The result reads just as the dump does. A secure field's value becomes bullets.",
    flags: Flag.dump + [.config], examples: ["utter convert window_dump.xml > settings.json"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let file = arguments.operands[0]
    // It prints the user's own file, and private text keeps its mark in it.
    Console.print(try arguments.dump(file, with: try arguments.settings(for: file)).tree.unwrappedJSON.indentedText)
    return .fine
  }
}
