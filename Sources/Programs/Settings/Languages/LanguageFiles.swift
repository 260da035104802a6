import Audit
import Documents
import SpokenText
import Support
import Verbalizer

/// Each language's words: the built-in files, with any of the user's laid over them.
struct LanguageFiles: Sendable {
  private var overridden: [String: LanguageFile] = [:]
  private var userDocuments: [String: [JSON]] = [:]

  subscript(language: String) -> LanguageFile { overridden[language] ?? LanguageFile(builtIn: language) }

  var patterns: [Pattern] { overridden.values.flatMap(\.userLexicon).compactMap(\.pattern) }

  func auditWords(of language: String) -> AuditWords { self[language].auditWords }

  func vocabulary(for tag: LanguageTag) -> Vocabulary {
    var vocabulary = (try? BuiltInLanguage.vocabulary(for: tag)) ?? Vocabulary()
    // `add` has checked each document, so none throws.
    for document in userDocuments[tag.base] ?? [] { try? vocabulary.apply(file: document, region: tag.region) }
    vocabulary.lexicon = self[tag.base].lexicon
    return vocabulary
  }

  mutating func add(_ json: JSON, for language: String, from source: Pattern.Source) throws {
    var file = self[language]
    try file.apply(json, from: source)
    try Vocabulary.check(file: json, of: language, beneath: vocabulary(for:))
    overridden[language] = file
    userDocuments[language, default: []].append(json)
  }
}
