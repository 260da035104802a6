import Support

/// Why an utterance was cut, or never started: the type of the event that won, or a fault.
package enum Reason: String, Keyword {
  case stop, announcement, screenChanged, layoutChanged, focus, move, readAll, `repeat`, typed, valueChanged
  case pageScrolled, reset, key
  case duplicate, superseded, expired, busy, overflow, engineFailed, deviceLost, shutdown
}
