import Documents
import SpokenText
import Support
import Verbalizer

/// The files that are built in for a language: CLDR's facts in Config/cldr, and our own over them in Config/languages.
package enum BuiltInLanguage {
  /// What every language starts from.
  static let commonPath = path(of: "und")

  private static let files = Cache(make: BuiltInFile.init)

  static func path(of language: String) -> String { "Config/languages/\(language).yaml" }

  /// The common file, and then the language's own.
  static func files(of language: String) -> [BuiltInFile] { [files[commonPath], files[path(of: language)]] }

  package static func vocabulary(for tag: LanguageTag) throws -> Vocabulary {
    var vocabulary = Vocabulary()
    let unneededKeys = LanguageKey.sameInEveryRegion.filter { $0 != .regions }.map(\.name)
    let documents = try files(of: tag.base).map { try $0.document { !unneededKeys.contains($0) } }
    for layer in try [documents[0]] + facts(of: tag) + [documents[1]] {
      try vocabulary.apply(file: layer, region: tag.region)
    }
    vocabulary.regionNames = names(in: "Config/cldr/places/\(tag.base).yaml")
    vocabulary.annotations = names(in: "Config/cldr/characters/\(tag.base).yaml")
    return vocabulary
  }

  private static func names(in path: String) -> Lazy<[String: String]> {
    Lazy {
      let members = (try? BuiltIn.document(path).members) ?? []
      return Dictionary(members.map { ($0.key, $0.value.string ?? $0.key) }) { first, _ in first }
    }
  }

  private static func facts(of tag: LanguageTag) throws -> [JSON] {
    let own = try BuiltIn.document("Config/cldr/\(tag.base).yaml")
    guard own.members?.isEmpty == true else {
      return tag.region == nil ? [own] : [own, try BuiltIn.document("Config/cldr/\(tag.base)-regions.yaml")]
    }
    let separators = BuiltInFile("Config/cldr/others.yaml")[tag.base]
    return [separators, try BuiltIn.document("Config/cldr/numbers/\(tag.base).yaml")].compactMap(\.self)
  }
}
