import Support

package enum Tone: String, Keyword {
  /// A new screen.
  case screen
  /// There is nothing further in that direction.
  case boundary
  /// A key was pressed in a secure field.
  case click

  /// With the rest that follows it.
  package var duration: Duration {
    switch self {
    case .screen: .milliseconds(140)
    case .boundary: .milliseconds(90)
    case .click: .milliseconds(25)
    }
  }
}
