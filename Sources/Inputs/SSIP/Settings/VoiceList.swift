import ScreenReader
import SpokenText
import Support

/// The voices that clients are offered. They are few, since a browser takes any that has the right language.
package struct VoiceList: Sendable {
  let usualLanguage: String
  private let voices: [ListedVoice]

  /// The listener's own voice comes in each of `languages`, and any other voice once.
  package init(_ options: ScreenReader.Options, languages: [String]) {
    let usual = options.composer.verbalizer.defaultLanguage
    let own = { (language: String) in ListedVoice(voice: options.voice.name, language: language) }
    // They come last, since a page gets the first voice that has its language.
    let others = options.voices.filter { $0.name != options.voice.name }.map {
      ListedVoice(voice: $0.name, language: LanguageTag($0.language ?? usual).base)
    }
    usualLanguage = usual
    voices = ([usual] + languages.filter { $0 != usual }).map(own) + others
  }

  func lines(for language: String?) -> [String] {
    let wanted = language.map { LanguageTag($0).base }
    return voices.filter { wanted == nil || LanguageTag($0.language).base == wanted }.map(\.line)
  }
}

/// One of utter's voices in one language, which a client knows as "calm (en-GB)".
struct ListedVoice: Sendable {
  let voice: String
  let language: String

  /// Its name, its language and its variant.
  fileprivate var line: String { "\(voice) (\(language))\t\(language)\tnone" }

  /// The bare name of a voice will do too.
  static func parts(ofName name: String) -> (voice: String, language: String?) {
    let parts = name.split(whereSeparator: "()".contains).map { String($0).trimmed }
    return (parts.first?.lowercased() ?? "", parts.dropFirst().first.flatMap(LanguageTag.wellFormed))
  }
}

/// The protocol's standard voices.
enum VoiceType: String, Keyword {
  case male1 = "MALE1"
  case male2 = "MALE2"
  case male3 = "MALE3"
  case female1 = "FEMALE1"
  case female2 = "FEMALE2"
  case female3 = "FEMALE3"
  case childMale = "CHILD_MALE"
  case childFemale = "CHILD_FEMALE"

  /// The nearest of the engine's. The first is what clients start with, so it leaves the listener's voice alone.
  var variant: String? {
    switch self {
    case .male1: nil
    case .male2: "m2"
    case .male3: "m3"
    case .female1: "f1"
    case .female2: "f2"
    case .female3: "f3"
    case .childMale: "f4"
    case .childFemale: "f5"
    }
  }
}
