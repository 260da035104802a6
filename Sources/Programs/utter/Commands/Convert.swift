import Arguments
import Navigation
import Support
import TreeFormats
import UITree

enum Convert: Command {
  static let usage = Usage(
    "convert", "[FILE]", summary: "Print any dump or page as utter's own JSON, to edit or to debug.",
    discussion: "The result reads just as the dump does. A secure field's value becomes bullets.",
    flags: Flag.dump + [.config], examples: ["utter convert window_dump.xml > settings.json"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let reader = try InputReader(arguments, for: usage)
    let dump = try reader.screen(options: try arguments.settings(for: reader.operands[0]).dumpOptions)
    var tree = dump.tree
    // Otherwise the result would pass the checks that its original cannot.
    if dump.hasUnmarkedOmission {
      tree = tree.changingEachNode { [root = tree.root.identity] in if $0 == root { $1.unread = .lostInConversion } }
    }
    // The user's own file keeps its private text, with the mark. A page's has been in no file.
    Console.print((reader.isPage(reader.operands[0]) ? tree.json : tree.unwrappedJSON).indentedText)
    return .fine
  }
}
