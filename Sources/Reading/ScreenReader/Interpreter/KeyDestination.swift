import Navigation
import UITree

/// Where a key that is pressed now may go, which decides how secret it is.
///
/// The focus is no guide: keys still go to a field after a swipe to the keyboard, or a refresh.
enum KeyDestination: Sendable {
  /// No field has had the focus yet.
  case anyField
  /// The secrecy of the last field that had the focus, or of several if that is in doubt.
  case fields(Secrecy)

  func secrecy(on screen: Screen) -> Secrecy {
    switch self {
    case .anyField: screen.secrets.ofFields
    case .fields(let secrecy): secrecy
    }
  }

  /// Private text that is no field takes no keys, and leaves nothing behind.
  mutating func focusLeft(_ stop: Stop?, on screen: Screen) {
    guard let stop, stop.takesKeys(on: screen.platform) else { return }
    self = .fields(secrecy(on: screen).union(stop.secrecy))
  }

  /// While a field has the focus, its own secrecy is all that counts.
  mutating func focusCame(to stop: Stop?, on screen: Screen) {
    if stop?.takesKeys(on: screen.platform) == true { self = .fields([]) }
  }

  mutating func include(fieldsOf screen: Screen) {
    self = .fields(secrecy(on: screen).union(screen.secrets.ofFields))
  }
}
