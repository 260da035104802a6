import Documents
import SpokenText
import Support

/// What a catalogue's path tells of its language, by each toolchain's custom.
package struct CataloguePath {
  /// Android still uses Java's obsolete codes for these languages.
  private static let renamed = ["in": "id", "iw": "he", "ji": "yi"]
  /// The one qualifier of Android's folders that looks like a language.
  private static let carMode = "car"

  private(set) var language: String?
  /// The path without its language, which the translations of one catalogue share.
  package private(set) var family: String
  /// Where the catalogue's source language may be kept, if that is in another file.
  private(set) var sources: [String] = []

  package init(_ path: String) {
    let (file, folder) = (path.absolutePath.fileName, path.absolutePath.parentFolder)
    let (name, above) = (folder.fileName, folder.parentFolder)
    family = above.appendingPath(file)
    if name.fileExtension == "lproj" {
      language = LanguageTag.wellFormed(name.withoutFileExtension)
      sources = ["Base.lproj", "en.lproj"].map { above.appendingPath($0).appendingPath(file) }
    } else if name == "values" || name.hasPrefix("values-") {
      language = Self.language(amongQualifiers: name.split(separator: "-").dropFirst())
      sources = [above.appendingPath("values").appendingPath(file)]
    } else if name == "LC_MESSAGES" {
      (language, family) = (Self.tag(ofLocale: above.fileName), above.parentFolder.appendingPath(file))
    } else {
      // "app_pt_BR.arb", "de.po".
      let parts = file.withoutFileExtension.split { "_-.".contains($0) }
      let last = parts.indices.last { !parts[$0].contains(where: { $0.isUppercase || $0.isNumber }) }
      let start = last.flatMap { parts[$0].count == 2 ? $0 : nil } ?? parts.endIndex
      language = Self.tag(ofLocale: parts[start...].joined(separator: "-"))
      let stem = start == parts.startIndex ? name : parts[..<start].joined(separator: "_")
      family = folder.appendingPath(stem + "." + file.fileExtension)
      sources = file.fileExtension == "arb" ? [folder.appendingPath(stem + "_en.arb")] : []
    }
    if isLikelySource { sources = [] }
  }

  package var isLikelySource: Bool { language.map { LanguageTag($0).isEnglish } ?? true }

  /// "sr-RS" for POSIX's "sr_RS.UTF-8@latin".
  static func tag(ofLocale locale: String) -> String? {
    LanguageTag.wellFormed(String(locale.prefix { $0 != "." && $0 != "@" }))
  }

  /// "pt-rBR" and "b+sr+Latn" come first, or after the codes of a mobile network.
  private static func language(amongQualifiers all: ArraySlice<Substring>) -> String? {
    let qualifiers = all.drop { $0.hasPrefix("mcc") || $0.hasPrefix("mnc") }
    guard let first = qualifiers.first, first != carMode else { return nil }
    let region = qualifiers.dropFirst().first.flatMap { $0.wholeMatch(of: /r([A-Z]{2}|\d{3})/)?.1 }
    let subtags = first.hasPrefix("b+") ? first.dropFirst(2).split(separator: "+") : [first, region].compactMap(\.self)
    return LanguageTag.wellFormed(subtags.map { renamed[String($0)] ?? String($0) }.joined(separator: "-"))
  }
}
