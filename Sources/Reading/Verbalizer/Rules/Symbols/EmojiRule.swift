import Foundation

/// Names an emoji, a sequence or a flag, and counts one that is repeated.
struct EmojiRule: Rule {
  let name = "emoji"
  let starts: [Token.Kind] = [.emoji]

  private static let regionalIndicators: ClosedRange<UInt32> = 0x1F1E6...0x1F1FF

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    guard let name = Self.name(of: scanner[0].text, in: language) else { return nil }
    let count = scanner.runLength >= 3 ? scanner.runLength : 1
    scanner.advance(count)
    return Reading(count == 1 ? name : language.say(.repeated, ["count": language.cardinal(count), "name": name]))
  }

  /// `nil` where the language leaves emoji to the engine, which knows their names in most.
  static func name(of emoji: String, in language: Language) -> String? {
    let scalars = emoji.unicodeScalars.filter { $0 != "\u{FE0F}" && !$0.properties.isEmojiModifier }
    guard let first = scalars.first else { return emoji.unicodeScalars.first.flatMap(language.unicodeName) }
    if first.isASCII {
      return ("0"..."9").contains(first)
        ? language.digitByDigit(String(first)) : language.vocabulary.symbols[String(first)]?.one
    }
    if scalars.count == 2, scalars.allSatisfy({ regionalIndicators.contains($0.value) }) {
      let code = String(decoding: scalars.map { UInt8($0.value - regionalIndicators.lowerBound + 65) }, as: UTF8.self)
      let region = Locale(identifier: language.tag.base).localizedString(forRegionCode: code) ?? code
      return language.say(.flag, ["region": region])
    }
    let known = language.vocabulary.emoji
    if let whole = known[String(scalars)] { return whole }
    // In a sequence, a part can mean something else than it does alone: a fire engine after a man is a firefighter.
    let names = scalars.split(separator: "\u{200D}").enumerated().map { index, part in
      (index > 0 ? known["+" + String(part)] : nil) ?? known[String(part)] ?? part.first.flatMap(language.unicodeName)
    }
    return names.contains(nil) ? nil : language.joined(names)
  }
}
