import Arguments
import Documents
import ESpeak
import LiveReader
import SpokenText
import Support

enum Verbalize: Command {
  private static let nameWidth = 15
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
    let engine = arguments.has(phonemes) ? try ESpeakSynthesizer() : nil
    let verbalizer = options.composer.verbalizer
    let context = arguments[label].map { RichText($0) }

    func verbalize(_ line: String) throws -> [String] {
      let text = RichText(line).defaulting(sayAs: sayAs)
      let language = verbalizer.language(of: text, labelled: context)
      let words = verbalizer.words(for: text, label: context, language: language)
      var lines = [words.shown]
      if arguments.has(explain) {
        lines += verbalizer.matches(in: text, label: context, language: language).map {
          row($0.rule, "\($0.written) -> \($0.words)")
        }
      }
      if let engine {
        let phrases = SpeechRenderer(synthesizer: engine, verbalizer: verbalizer).phrases(of: words, in: options.voice)
        let clauses = try engine.phonemes(of: phrases).map { $0.split(separator: " ").joined(separator: " ") }
        lines.append(row("phonemes", clauses.filter { !$0.isEmpty }.joined(separator: " | ")))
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

  private static func row(_ name: String, _ text: String) -> String { "  " + name.padded(to: nameWidth) + text }
}
