import SpokenText

/// The words that the engine would get for a text, as `utter verbalize` prints them.
///
///     #expect(try spokenWords(for: "4821", label: "PIN") == "four eight two one")
///
/// - Parameter label: What the text is the value of. It is not itself read.
/// - Throws: ``UtterError`` if the configuration is unreadable.
public func spokenWords(for text: String, label: String? = nil, options: Options = Options()) throws -> String {
  let verbalizer = try translatingErrors { try options.settings(for: ".").makeReaderOptions().composer.verbalizer }
  let (text, label) = (RichText(text), label.map { RichText($0) })
  return verbalizer.words(for: text, label: label, language: verbalizer.language(of: text, labelled: label)).shown
}
