/// What becomes of a sound, and of the device that it plays on.
package enum SoundEvent {
  case started
  /// How many of its marks have been heard.
  case marks(passed: Int)
  case finished
  case synthesisFailed(any Error)
  case deviceOpened
  /// The device cannot be opened, and time is being kept in silence.
  case deviceUnavailable(any Error)
  /// The sound has ended with it.
  case deviceLost
}
