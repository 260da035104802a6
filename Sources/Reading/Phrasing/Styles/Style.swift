import Support
import UITree

/// Whose wording to follow.
package enum Style: String, Keyword {
  case voiceover, talkback, aria

  package init(for platform: Platform?) {
    switch platform {
    case .ios, nil: self = .voiceover
    case .android: self = .talkback
    case .web: self = .aria
    }
  }

  var arrangement: any Arrangement {
    switch self {
    case .voiceover: VoiceOverStyle()
    case .talkback: TalkBackStyle()
    case .aria: ARIAStyle()
    }
  }
}
