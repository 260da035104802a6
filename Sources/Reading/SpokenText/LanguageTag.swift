import Support

/// A BCP 47 tag, as far as speech needs it.
package struct LanguageTag: Hashable, Sendable {
  /// English lends its words, and its names for characters, to a language that has none.
  package static let english: String = "en"

  private static let baseLengths = 2...3
  private static let subtagLengths = 1...8
  private static let mostSubtags = 16
  private static let privateUse = "qaa"..."qtz"
  private static let homeOfTraditionalChinese = "TW"

  /// "en", "zh".
  package let base: String
  /// "US", "419".
  package let region: String?

  package init(_ tag: String) {
    // A single letter starts the extensions, whose subtags only look like regions: "en-u-nu-latn".
    let all: [Substring] = tag.lowercased().split(whereSeparator: Self.isSeparator)
    let subtags = Array(all.prefix(while: { $0.count > 1 }))
    // In "zh-yue" and "zh-cmn", the second subtag is the language.
    let isChineseVariety = subtags.first == "zh" && subtags.dropFirst().first.map(Self.isVariety) == true
    let language = String(subtags.dropFirst(isChineseVariety ? 1 : 0).first ?? "und")
    base = language == "cmn" ? "zh" : language
    let written = subtags.dropFirst().first(where: Self.isRegion)?.uppercased()
    region = written ?? (base == "zh" && subtags.contains("hant") ? Self.homeOfTraditionalChinese : nil)
  }

  package var text: String { region.map { "\(base)-\($0)" } ?? base }

  /// The tag with hyphens for any underscores, or `nil` if it is no tag.
  package static func wellFormed(_ written: String) -> String? {
    let subtags = written.trimmed.split(omittingEmptySubsequences: false, whereSeparator: isSeparator)
    guard let base = subtags.first, baseLengths.contains(base.count), base.allSatisfy(\.isLetter),
      subtags.count <= mostSubtags, subtags.allSatisfy(isSubtag)
    else { return nil }
    return subtags.joined(separator: "-")
  }

  package var isEnglish: Bool { base == Self.english }
  package var isForPrivateUse: Bool { base.count == Self.baseLengths.upperBound && Self.privateUse.contains(base) }

  /// Whether `name` is a language and no more, as "de" does.
  package static func isBase(_ name: String) -> Bool { baseLengths.contains(name.count) && Self(name).base == name }

  private static func isSeparator(_ character: Character) -> Bool { character == "-" || character == "_" }

  private static func isSubtag(_ text: Substring) -> Bool {
    subtagLengths.contains(text.count) && text.unicodeScalars.allSatisfy { $0.isASCIILetter || $0.isASCIIDigit }
  }

  private static func isVariety(_ subtag: Substring) -> Bool { subtag.count == 3 && subtag.allSatisfy(\.isLetter) }

  private static func isRegion(_ subtag: Substring) -> Bool {
    let isCountry = subtag.count == 2
    let isNumberedArea = subtag.count == 3 && subtag.allSatisfy(\.isNumber)
    return isCountry || isNumberedArea
  }
}
