/// The writing systems that need a voice of their own. This file alone knows which characters belong to which.
package enum WritingSystem: Sendable {
  case latin, han, kana, hangul, cyrillic, greek, arabic, hebrew, devanagari, thai

  /// `nil` for digits, punctuation and whatever else goes with the letters around it.
  package init?(of scalar: Unicode.Scalar) {
    switch scalar.value {
    case 0x41...0x5A, 0x61...0x7A, 0xC0...0xD6, 0xD8...0xF6, 0xF8...0x24F: self = .latin
    case 0..<0x386: return nil
    case 0x3400...0x9FFF, 0x20000...0x323AF: self = .han
    case 0x3041...0x30FA: self = .kana
    case 0xAC00...0xD7AF: self = .hangul
    case 0x400...0x52F: self = .cyrillic
    case 0x386...0x3FF: self = .greek
    case 0x620...0x6D3: self = .arabic
    case 0x5D0...0x5EA: self = .hebrew
    case 0x900...0x963: self = .devanagari
    case 0xE01...0xE2E: self = .thai
    default: return nil
    }
  }

  /// The languages that use this script, the most usual first.
  private var languages: [String] {
    switch self {
    case .latin: ["en"]
    case .han: ["zh", "ja", "yue", "hak"]
    case .kana: ["ja"]
    case .hangul: ["ko"]
    case .cyrillic: ["ru", "uk", "bg", "be", "mk", "sr", "kk", "ky", "tt", "ba", "cv", "nog"]
    case .greek: ["el", "grc"]
    case .arabic: ["ar", "fa", "ur", "sd", "ug"]
    case .hebrew: ["he"]
    case .devanagari: ["hi", "mr", "ne", "kok"]
    case .thai: ["th"]
    }
  }

  /// The language to assume, with nothing else to go by.
  package var usualLanguage: String { languages[0] }

  /// Whether a language's voice can read this script. Every voice reads Latin letters, except those made for Han.
  package func isReadable(in language: LanguageTag) -> Bool {
    self == .latin ? !Self.han.isReadable(in: language) : languages.contains(language.base)
  }

  /// The language whose voice reads this script, inside text in `language`.
  package func speaker(within language: LanguageTag) -> String {
    isReadable(in: language) ? language.text : usualLanguage
  }
}

extension String {
  /// Kana if there is any, since that shows the Han beside it to be Japanese. Otherwise Han, if there is any and no
  /// Hangul, beside which it is Korean.
  package var ideographicWriting: WritingSystem? {
    let firstLeadByteOfKana: UInt8 = 0xE3
    guard !allBytes({ $0 < firstLeadByteOfKana }) else { return nil }
    let systems = unicodeScalars.lazy.compactMap(WritingSystem.init)
    let first = [WritingSystem.kana, .hangul, .han].first(where: systems.contains)
    return first == .hangul ? nil : first
  }
}

extension Unicode.Scalar {
  private static let kanaBlocks: ClosedRange<UInt32> = 0x3040...0x30FF
  private static let fromKanaToHangul: ClosedRange<UInt32> = 0x3040...0xD7AF
  private static let firstHanRadical: UInt32 = 0x2E80

  /// The characters with a simplified radical, which Unicode keeps together: 讠, 钅, 纟, 贝, 车, 门, 页, 饣 and 见.
  private static let withSimplifiedRadicals: [ClosedRange<Unicode.Scalar>] = [
    "讠"..."谶", "钅"..."镶", "纟"..."缵", "贝"..."赣", "车"..."辚", "门"..."阛", "页"..."颧", "饣"..."馕", "见"..."觑",
  ]
  private static let commonInChineseAlone = "们这为么个东开关时间发现录图选择输应动态吗你們這說對關體會麼裡嗎".unicodeScalars

  /// Whether this is one of the commoner Han characters that Japanese does not use.
  package var isOnlyChinese: Bool {
    Self.withSimplifiedRadicals.contains { $0.contains(self) } || Self.commonInChineseAlone.contains(self)
  }

  /// Han or kana, with its marks: a character of text that has no spaces.
  package var isIdeograph: Bool { Self.kanaBlocks.contains(value) || WritingSystem(of: self) == .han }

  /// Whether this character is a whole syllable, as Han, kana and Hangul are.
  package var isSyllable: Bool { Self.fromKanaToHangul.contains(value) }

  /// Whether this is past Unicode's alphabets, where characters have no case and do not join into words.
  package var isPastAlphabets: Bool { value >= Self.firstHanRadical }

  /// False in scripts without spaces, where a word may start or end at any character.
  package var continuesWord: Bool { !isPastAlphabets && isLetterOrDigit }
}
