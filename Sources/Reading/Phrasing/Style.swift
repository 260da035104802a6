import Support
import UITree

/// Whose wording to follow.
package enum Style: String, Keyword {
  case aria, nvda, jaws
  case voiceoverMac = "voiceover-mac"
  case orca, voiceover, talkback

  /// Stands for every style, where several can be named.
  package static let nameOfAll: String = "all"

  package var spokenName: String {
    switch self {
    case .aria: "Aria"
    case .nvda: "NVDA"
    case .jaws: "Jaws"
    case .voiceoverMac: "VoiceOver for Mac"
    case .orca: "Orca"
    case .voiceover: "VoiceOver"
    case .talkback: "TalkBack"
    }
  }

  package init(for platform: Platform?) {
    switch platform {
    case .ios, nil: self = .voiceover
    case .android: self = .talkback
    case .web: self = .aria
    case .desktop: self = .orca
    }
  }
}

/// A style as it speaks on one platform. Each has a grammar, and a key of its own in the language files.
package enum Dialect: CaseIterable, Sendable {
  case aria, nvda, jaws, orca, voiceover, talkback, voiceoverMac, voiceoverWeb, talkbackWeb

  init(_ style: Style, on platform: Platform?) {
    switch style {
    case .aria: self = .aria
    case .nvda: self = .nvda
    case .jaws: self = .jaws
    case .voiceoverMac: self = .voiceoverMac
    case .orca: self = .orca
    case .voiceover: self = platform?.hasMarkup == true ? .voiceoverWeb : .voiceover
    case .talkback: self = platform?.hasMarkup == true ? .talkbackWeb : .talkback
    }
  }

  /// Whether a dialect goes by objects or through text, with its grammar.
  enum Traversal {
    case objects(any Arrangement)
    case text(any DesktopStyle)
  }

  var traversal: Traversal {
    switch self {
    case .aria: .objects(ARIAStyle())
    case .nvda: .text(NVDAStyle())
    case .jaws: .text(JAWSStyle())
    case .voiceoverMac: .text(VoiceOverMacStyle())
    case .orca: .text(OrcaStyle())
    case .voiceover: .objects(VoiceOverStyle())
    case .voiceoverWeb: .objects(VoiceOverWebStyle())
    case .talkback: .objects(TalkBackStyle())
    case .talkbackWeb: .objects(TalkBackWebStyle())
    }
  }

  var grammar: any Grammar {
    switch traversal {
    case .objects(let arrangement): arrangement
    case .text(let style): style
    }
  }
}
