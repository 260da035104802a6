import Scheduler
import ScreenReader
import SpokenText
import Support

/// All that one client has set. Each message keeps the settings that it was sent with.
struct ClientSettings: Sendable {
  enum Capitals: String, Keyword {
    case none, spell, icon
  }

  private(set) var urgency = Urgency.text
  private(set) var readsSSML = false
  private(set) var spells = false
  private(set) var capitals = Capitals.none
  private(set) var notifications: Set<NotificationKind> = []
  private(set) var delivery = Delivery()
  private var voiceType = VoiceType.male1

  /// A value that is refused changes nothing. A language, voice or module that is unknown is no fault, since clients
  /// send what another server once listed.
  mutating func set(_ setting: Setting, to value: String, among voices: VoiceList) throws(Answer) {
    var words = Words(value)
    switch setting {
    case .priority:
      guard let named = Urgency(loosely: value) else { throw .unknownPriority }
      urgency = named
    case .rate: delivery.rate = try Self.level(value, of: setting)
    case .pitch: delivery.pitch = try Self.level(value, of: setting)
    case .pitchRange: delivery.range = try Self.level(value, of: setting)
    case .volume: delivery.volume = try Self.level(value, of: setting)
    case .language: delivery.language = Self.languageTag(ofLocale: value)
    case .punctuation: delivery.punctuation = try words.keyword() as Punctuation
    case .capLetRecogn: capitals = try words.keyword()
    case .spelling: spells = try words.onOrOff()
    case .ssmlMode: readsSSML = try words.onOrOff()
    case .voice, .voiceType:
      voiceType = try words.keyword()
      delivery.variant = voiceType.variant
    case .synthesisVoice:
      let choice = voices.choice(named: value)
      (delivery.voice, delivery.language) = (choice.voice, choice.language ?? delivery.language)
      (delivery.engineVoice, delivery.variant) = (choice.engineVoice, choice.variant ?? voiceType.variant)
    case .notification:
      let kinds = try NotificationKind.all(named: try words.next())
      if try words.onOrOff() { notifications.formUnion(kinds) } else { notifications.subtract(kinds) }
    case .clientName, .outputModule, .pauseContext, .history, .debug: break
    }
  }

  func value(of setting: Setting, usualLanguage: String) throws(Answer) -> String {
    switch setting {
    case .rate: String(delivery.rate)
    case .pitch: String(delivery.pitch)
    case .pitchRange: String(delivery.range)
    case .volume: String(delivery.volume)
    case .language: delivery.language ?? usualLanguage
    case .punctuation: (delivery.punctuation ?? .some).name
    case .voice, .voiceType: voiceType.name
    case .outputModule: SSIPCodec.moduleName
    default: throw .invalidParameter
    }
  }

  private static func level(_ value: String, of setting: Setting) throws(Answer) -> Int {
    guard let level = Int(value) else { throw .notANumber }
    guard Delivery.scale.contains(level) else { throw setting.refusal(isTooHigh: level > 0) }
    return level
  }

  /// spd-say sends the locale, such as `de_DE.UTF-8` or `C`.
  private static func languageTag(ofLocale locale: String) -> String? {
    LanguageTag.wellFormed(String(locale.prefix { $0 != "." && $0 != "@" }))
  }
}
