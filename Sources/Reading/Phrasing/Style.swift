import Support
import UITree

/// Whose wording to follow.
package enum Style: String, Keyword {
  case aria, nvda, jaws
  case voiceoverMac = "voiceover-mac"
  case voiceover, talkback

  /// Stands for every style, where several can be named.
  package static let nameOfAll: String = "all"

  package var spokenName: String {
    switch self {
    case .aria: "Aria"
    case .nvda: "NVDA"
    case .jaws: "Jaws"
    case .voiceoverMac: "VoiceOver for Mac"
    case .voiceover: "VoiceOver"
    case .talkback: "TalkBack"
    }
  }

  package init(for platform: Platform?) {
    switch platform {
    case .ios, nil: self = .voiceover
    case .android: self = .talkback
    case .web: self = .aria
    }
  }
}

/// A style as it speaks on one platform. Each has a grammar, and a key of its own in the language files.
package enum Dialect: CaseIterable, Sendable {
  case aria, nvda, jaws, voiceover, talkback, voiceoverMac, voiceoverWeb, talkbackWeb

  init(_ style: Style, on platform: Platform?) {
    switch style {
    case .aria: self = .aria
    case .nvda: self = .nvda
    case .jaws: self = .jaws
    case .voiceoverMac: self = .voiceoverMac
    case .voiceover: self = platform == .web ? .voiceoverWeb : .voiceover
    case .talkback: self = platform == .web ? .talkbackWeb : .talkback
    }
  }

  var arrangement: any Arrangement {
    switch self {
    case .aria: ARIAStyle()
    case .nvda: NVDAStyle()
    case .jaws: JAWSStyle()
    case .voiceoverMac: VoiceOverMacStyle()
    case .voiceover: VoiceOverStyle()
    case .voiceoverWeb: VoiceOverWebStyle()
    case .talkback: TalkBackStyle()
    case .talkbackWeb: TalkBackWebStyle()
    }
  }
}
