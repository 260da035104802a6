import Support
import Voicing

extension Tone {
  /// What stands for the tone in a terminal.
  var caption: String {
    switch self {
    case .boundary: "(no more)"
    case .focusMode: "(focus mode)"
    case .browseMode: "(browse mode)"
    default: "(\(name) tone)"
    }
  }
}
