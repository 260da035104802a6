import Documents
import Settings
import SpokenText
import Support
import Verbalizer

// Text, and the user's own rules for it.

private let textWithEveryKindOfValue = """
  -1,204.5 km, $3.20, 21st, 7/8, 2 1/2 h, 12%, 2025-07-04 09:30, 1994, PIN 4821, 3 h ago, 1000000 & ⌘K
  """

func verbalize(_ text: [UInt8], by verbalizer: Verbalizer, in language: String? = nil) {
  let language = language ?? languages.chosen(by: text)
  let label: RichText? = [nil, nil, "Code", "Phone", "Duration", "Date"].chosen(by: text)
  let sayAs = text.count % 5 == 0 ? SayAs.allCases[text.count / 5 % SayAs.allCases.count] : nil
  let words = verbalizer.words(for: RichText(text.string).defaulting(sayAs: sayAs), label: label, language: language)
  _ = Array(Clauses(words, by: verbalizer, limit: ClauseLimit(bytes: 140, bytesPerDigit: 12, openingBytes: 28)))
  _ = verbalizer.replacing(in: text.string, label: label, language: language) { _ in "" }
}

/// The lines are a pattern, its replacement, and a text.
func matchPattern(_ text: [UInt8]) throws {
  let lines = text.string.split(separator: "\n", maxSplits: 2, omittingEmptySubsequences: false).map(String.init)
  guard lines.count == 3 else { return }
  _ = try Pattern(lines[0], from: Pattern.Source("fuzz"), line: nil).replacingMatches(in: lines[2], with: lines[1])
}

func speak(byLanguageFile bytes: [UInt8]) throws {
  _ = try bytes.saved(as: "languages/sv.yaml")
  let settings = try Configuration(environment: [:]).settings(for: try Array("{}".utf8).saved(as: "utter.yaml"))
  verbalize(Array(textWithEveryKindOfValue.utf8), by: settings.makeReaderOptions().composer.verbalizer, in: "sv")
}
