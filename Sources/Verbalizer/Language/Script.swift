/// The writing systems that need a voice of their own.
enum Script {
  case latin, han, kana, hangul, cyrillic, greek, arabic, hebrew, devanagari, thai

  /// `nil` for digits, punctuation and whatever else goes with the letters around it.
  init?(_ scalar: Unicode.Scalar) {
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

  /// The languages that are written in this script. The first speaks it when the text's own language cannot.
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

  /// The language whose voice reads this script inside text in `language`, or `nil` for that language's own.
  func voice(within language: LanguageTag) -> String? {
    if self == .latin { return Script.han.languages.contains(language.base) ? languages[0] : nil }
    return languages.contains(language.base) ? nil : languages[0]
  }
}

extension String {
  /// Mandarin for Han text, unless kana shows it to be Japanese.
  var languageByScript: String? {
    guard !allBytes({ $0 < 0xE3 }) else { return nil }
    let scripts = unicodeScalars.lazy.compactMap(Script.init)
    return scripts.contains(.kana) ? "ja" : scripts.contains(.han) ? "zh" : nil
  }
}
