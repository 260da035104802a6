/// What kind of event has arrived: a row of the table in docs/priorities.md.
package enum Arrival: Equatable, Sendable {
  case stop(key: Fingerprint?)
  case announcement(Priority, queues: Bool)
  case screenChange
  /// The listener's own doing: a swipe, a key.
  case move
  /// The app has moved the focus.
  case focus
  case value(updatesFrequently: Bool)
  case scroll
  /// The app plays a tone.
  case tone
  /// What follows on from the speech in progress: the next stop while reading on, or the answer to an echoed key.
  case continuation

  package var changesFocus: Bool { self == .screenChange || self == .move || self == .focus }

  var isUnqueuedAnnouncement: Bool { self == .announcement(.default, queues: false) }

  var endsPause: Bool { self == .move || self == .stop(key: nil) }
}
