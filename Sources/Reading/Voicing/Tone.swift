import Support

package enum Tone: String, Keyword {
  /// A new screen.
  case screen
  /// There is nothing further in that direction.
  case boundary
  /// A key was pressed in a secure field.
  case click
  /// Something was deleted from a secure field.
  case delete
  /// The screen reader has gone into focus mode, or back to browse mode.
  case focusMode, browseMode
  case error, success, warning

  /// Those that an app can play for itself.
  package static let forApps: [Tone] = [.error, .success, .warning, .click, .boundary]

  /// Includes the silence after the notes.
  package var duration: Duration {
    switch self {
    case .screen: .milliseconds(140)
    case .boundary: .milliseconds(90)
    case .click: .milliseconds(25)
    case .delete, .focusMode, .browseMode: .milliseconds(60)
    case .error, .success, .warning: .milliseconds(300)
    }
  }
}
