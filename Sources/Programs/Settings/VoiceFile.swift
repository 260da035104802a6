import Documents
import ScreenReader
import SpokenText
import Support
import TreeFormats
import Voicing
import Wire

extension Voice {
  private enum Key: String, Keyword {
    case version, summary, sample, language, engine, variant, piper, rate, pitch, range, volume
    case title, hint, announcement, echo, value, scroll
  }

  /// The default voice first.
  static func builtIn() throws -> [Voice] {
    func voice(_ name: String, startingFrom base: Voice) throws -> Voice {
      try Voice(named: name, json: try BuiltIn.document("Voices/\(name).yaml"), startingFrom: base)
    }
    let first = try voice("default", startingFrom: Voice(name: "default"))
    let others = try BuiltIn.names(in: "Voices").filter { $0 != first.name }.map { try voice($0, startingFrom: first) }
    return [first] + others
  }

  init(named name: String, json: JSON, startingFrom base: Voice, modelFolders: ModelFolders = ModelFolders()) throws {
    let fields = try Fields<Key>(strictly: json, of: "the voice")
    try fields[.version]?.requireFormatVersion()
    self = base
    self.name = name
    summary = try fields.string(.summary) ?? (base.name == name ? summary : "Your own")
    sample = try fields.string(.sample) ?? sample
    language = try fields[.language]?.asLanguageTag { _ in } ?? language
    variant = try fields.string(.variant) ?? variant
    models = try fields[.piper]?.asList.map(modelFolders.model) ?? models
    rate = try fields.integer(.rate, in: Self.rates) ?? rate
    pitch = try fields.integer(.pitch, in: Self.pitches) ?? pitch
    range = try fields.integer(.range, in: Self.pitches) ?? range
    volume = try fields.integer(.volume, in: Self.volumes) ?? volume
    for member in try fields[.engine]?.asMembers("engine") ?? [] {
      for tag in member.key.spellings { engineVoices[LanguageTag(tag).text] = try member.value.asString(member.key) }
    }
    for key in fields.keys {
      guard let kind = SpeechKind(rawValue: key.rawValue), let json = fields[key] else { continue }
      variations[kind] = try Variation(json: json, name: key.rawValue)
    }
  }
}

extension Voice.Variation {
  private enum Key: String, Keyword {
    case rate, pitch, volume
  }

  fileprivate init(json: JSON, name: String) throws {
    let fields = try Fields<Key>(strictly: json, of: name)
    let percent = { try fields.integer($0, in: Self.percentages) ?? Self.unchanged }
    self.init(rate: try percent(.rate), pitch: try percent(.pitch), volume: try percent(.volume))
  }
}
