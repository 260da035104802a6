import ScreenReader
import SpokenText
import Support
import Voicing

/// The voices that clients are offered. No variant is among them, since a browser takes any that has the right language.
package struct VoiceList: Sendable {
  /// What a name stands for.
  struct Choice {
    var voice: String?
    var language: String?
    var engineVoice: EngineVoice?
    var variant: String?
  }

  let usualLanguage: String
  private let listed: [(name: String, language: String)]
  private let engineVoices: [EngineVoice]

  /// The listener's own voice comes in each of `languages`, and any other voice once, as in "calm (en-GB)". The engine's
  /// come last, since a page gets the first voice that has its language.
  package init(_ options: ScreenReader.Options, languages: [String], ofEngine engineVoices: [EngineVoice]) {
    let usual = options.composer.verbalizer.defaultLanguage
    let own = ([usual] + languages.filter { $0 != usual }).map { (options.voice.name, $0) }
    let others = options.voices.filter { $0.name != options.voice.name }.map {
      ($0.name, LanguageTag($0.language ?? usual).base)
    }
    (usualLanguage, self.engineVoices) = (usual, engineVoices)
    listed =
      (own + others).map { ("\($0) (\($1))", $1) } + engineVoices.filter { !$0.isVariant }.map { ($0.name, $0.tag) }
  }

  /// The lines for `LIST SYNTHESIS_VOICES`. Each has a name, a language and a variant.
  func lines(for language: String?) -> [String] {
    let wanted = language.map { LanguageTag($0).base }
    return listed.filter { wanted == nil || LanguageTag($0.language).base == wanted }.map { "\($0)\t\($1)\tnone" }
  }

  /// The bare name of a voice will do too, and so will what Speech Dispatcher lists: "English (America)+klatt".
  func choice(named name: String) -> Choice {
    let parts = name.split(separator: "+", maxSplits: 1).map { String($0).trimmed }
    guard let engineVoice = engineVoices.first(where: { !$0.isVariant && $0.isCalled(parts.first) }) else {
      let words = name.split(whereSeparator: "()".contains).map { String($0).trimmed }
      return Choice(voice: words.first?.lowercased(), language: words.dropFirst().first.flatMap(LanguageTag.wellFormed))
    }
    let variant = engineVoices.first { $0.isVariant && $0.isCalled(parts.dropFirst().first) }
    // The engine's usual voice for Mandarin cannot read it, so the listener's voice still chooses there.
    let isUsable = LanguageTag(engineVoice.language).base != WritingSystem.han.usualLanguage
    return Choice(
      language: LanguageTag.wellFormed(engineVoice.tag), engineVoice: isUsable ? engineVoice : nil,
      variant: variant?.file)
  }
}

extension EngineVoice {
  /// As Speech Dispatcher writes it: "en-GB-SCOTLAND".
  fileprivate var tag: String {
    let base = language.prefix { $0 != "-" }
    return base + language.dropFirst(base.count).uppercased()
  }

  fileprivate var file: String { String(identifier.split(separator: "/").last ?? "") }

  fileprivate func isCalled(_ written: String?) -> Bool {
    [name, file].contains { $0.lowercased() == written?.lowercased() }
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

  /// The engine's nearest variant. Clients start with `MALE1`, so that leaves the listener's voice alone.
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
