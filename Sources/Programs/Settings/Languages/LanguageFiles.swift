import Documents
import Support

/// Each language's words: the built-in file, with any of the user's laid over it.
struct LanguageFiles: Sendable {
  private var overridden: [String: LanguageFile] = [:]
  /// Tests see to it that the built-in files are sound, so they are read only when they are needed.
  private static let builtIn = Cache { (try? LanguageFile(builtIn: $0)) ?? LanguageFile() }

  subscript(language: String) -> LanguageFile { overridden[language] ?? Self.builtIn[language] }

  var patterns: [Pattern] { overridden.values.flatMap(\.vocabulary.lexicon).compactMap(\.pattern) }

  mutating func add(_ json: JSON, for language: String, from source: Pattern.Source) throws {
    var file = self[language]
    try file.apply(json, from: source)
    overridden[language] = file
  }
}
