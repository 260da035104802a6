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

  private static func facts(of tag: LanguageTag) throws -> [JSON] {
    let own = try BuiltIn.document("Config/cldr/\(tag.base).yaml")
    guard own.isNull else {
      return tag.region == nil ? [own] : [own, try BuiltIn.document("Config/cldr/\(tag.base)-regions.yaml")]
    }
    return try BuiltIn.document("Config/cldr/others.yaml").asMembers("others").filter { $0.key == tag.base }.map(
      \.value)
  }
}
