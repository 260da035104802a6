import Arguments
import Support

enum Generate: Command {
  static let usage = Usage(
    "generate", "WHAT", summary: "Print the manual page, or completions for a shell.",
    discussion: "WHAT is man, bash, zsh or fish. make install puts all four in place.", flags: [],
    examples: ["source <(utter generate bash)", "utter generate man | man -l -"])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let what = arguments.operands[0]
    guard let text = what == "man" ? Utter.program.manualPage : Shell(loosely: what).map(Utter.program.completions)
    else {
      throw Diagnostic.unknown("thing to generate", what, among: ["man"] + Shell.names)
    }
    Console.print(text)
    return .fine
  }
}
