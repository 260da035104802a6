import Arguments
import Documents
import Narrator
import SpokenText
import Support

enum Verbalize: Command {
  private static let label = Flag(
    "label", "CONTEXT", help: "The label that the text is the value of. It is not itself read.")
  private static let explain = Flag("explain", help: "Show which rule took which part.")
  private static let phonemes = Flag("phonemes", help: "Show what the engine makes of the words.")

  static let usage = Usage(
    "verbalize", "[TEXT...]", summary: "Put text into the words that would be spoken.",
    discussion: "There is one line out for each TEXT, or without any for each line of standard input.",
    flags: [label, .sayAs, explain, phonemes, .language, .punctuation, .voice, .config],
    examples: [
      #"utter verbalize 676252 --label "Verification code""#, #"utter verbalize --explain 'Paid $7.25 on 07/04/2025'"#,
    ])

  static func run(_ arguments: Arguments) throws -> ExitStatus {
    let options = try arguments.settings().makeReaderOptions()
    let sayAs: SayAs? = try arguments.read(.sayAs) { try $0.asKeyword($1) }
    let studio = arguments.has(phonemes) ? try Studio(options) : nil
    let verbalizer = options.composer.verbalizer
    let context = arguments[label].map { RichText($0) }

    func verbalize(_ line: String) throws -> [String] {
      let text = RichText(line).defaulting(sayAs: sayAs)
      let language = verbalizer.language(of: text, context)
      let words = verbalizer.words(for: text, label: context, language: language)
      var lines = [words.shown]
      if arguments.has(explain) {
        lines += verbalizer.matches(in: text, label: context, language: language).map {
          "  " + $0.rule.padded(to: 15) + "\($0.written) -> \($0.reading.words)"
        }
      }
      if let studio {
        lines.append("  " + "phonemes".padded(to: 15) + (try studio.phonemes(of: words, in: options.voice)))
      }
      return lines.map(\.terminalSafe)
    }

    if arguments.operands.isEmpty || arguments.operands == ["-"] {
      try TextStream.forEachLineOfStandardInput { Console.print(lines: try $0.flatMap(verbalize)) }
    } else {
      Console.print(lines: try arguments.operands.flatMap(verbalize))
    }
    return .fine
  }
}
