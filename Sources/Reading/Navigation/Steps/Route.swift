import UITree

/// The steps by which one screen reader goes through a screen.
package protocol Route {
  /// Every step of a rotor, in order.
  func steps(of rotor: Rotor) -> [Step]

  /// Where a move lands, or `nil` at an end.
  func step(from start: Step?, moving movement: Movement, by rotor: Rotor) -> Step?

  /// The same step, or the step at its element if a change to the screen has removed it.
  func nearest(to step: Step) -> Step

  /// Where the app's focus puts the listener, or `nil` if the target names no stop or several.
  func step(focusing target: Target) -> Step?
}

extension Route {
  /// Where the listener starts on a new screen.
  package var firstStep: Step? { step(from: nil, moving: .first, by: .line) }
}
