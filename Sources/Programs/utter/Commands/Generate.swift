import Arguments
import Support

enum Generate: Command {
  static let usage = Usage(
    "generate", "WHAT", summary: "Print the manual page, or completions for a shell.",
    discussion: "WHAT is man, bash, zsh or fish. make install puts all four in place.", flags: [],
    examples: ["source <(utter generate bash)", "utter generate man | man -l -"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let what = arguments.operands[0]
    if what == "man" {
      Console.print(Utter.program.manualPage)
    } else if let shell = Shell(loosely: what) {
      Console.print(Utter.program.completions(for: shell))
    } else {
      throw Diagnostic.unknown("thing to generate", what, among: ["man"] + Shell.names)
    }
    return .fine
  }
}
