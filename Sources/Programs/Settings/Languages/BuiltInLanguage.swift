import Audit
import Documents
import SpokenText
import Support
import Verbalizer

/// The files that are built in for a language: CLDR's facts in Config/cldr, and our own over them in Config/languages.
package enum BuiltInLanguage {
  /// What every language starts from.
  static let commonPath = path(of: "und")

  private static let documents = Cache { path in Result { try BuiltIn.document(path) } }

  static func path(of language: String) -> String { "Config/languages/\(language).yaml" }

  /// Each is parsed once, though the reader's words and the vocabulary are taken from it apart.
  static func document(_ path: String) throws -> JSON { try documents[path].get() }

  package static func vocabulary(for tag: LanguageTag) throws -> Vocabulary {
    var vocabulary = Vocabulary()
    for layer in try [document(commonPath)] + facts(of: tag) + [document(path(of: tag.base))] {
      try vocabulary.apply(file: layer, region: tag.region)
    }
    return vocabulary
  }

  static func auditWords(of language: String) throws -> AuditWords {
    let own = try [commonPath, path(of: language)].compactMap { try document($0)[LanguageKey.audit.name] }
    return try own.reduce(into: AuditWords()) { $0.merge(try AuditWords(json: $1)) }
  }

  private static func facts(of tag: LanguageTag) throws -> [JSON] {
    let own = try BuiltIn.document("Config/cldr/\(tag.base).yaml")
    guard own.isNull else {
      return tag.region == nil ? [own] : [own, try BuiltIn.document("Config/cldr/\(tag.base)-regions.yaml")]
    }
    let others = try BuiltIn.document("Config/cldr/others.yaml").asMembers("others")
    return others.filter { $0.key == tag.base }.map(\.value)
  }
}
