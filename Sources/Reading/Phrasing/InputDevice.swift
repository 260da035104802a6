import Support

/// What the listener works the screen with.
package enum InputDevice: String, Keyword {
  case touch
  /// Which key does what is the app's to say, so the reader gives no hint that names a gesture.
  case keypad

  private static let gestureHints: [ReaderTerm] = [
    .activateHint, .toggleHint, .adjustHint, .editHint, .changeHint, .longPressHint, .misspelledHint,
  ]

  func suits(_ hint: Part) -> Bool {
    guard self == .keypad, case .term(let term) = hint else { return true }
    return !Self.gestureHints.contains(term)
  }
}
