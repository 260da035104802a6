import ScreenReader

/// A stretch of a playback that was heard.
package struct HeardSound: Sendable {
  package let playback: Playback
  package let start: Duration
  /// How far into the playback it begins. A pause splits a playback in two.
  package let offset: Duration
  package let length: Duration
}

/// Stands in for the engine and the card: it makes no sound, and keeps what would have been heard.
struct VirtualSpeaker {
  private struct Track {
    var playback: Playback
    let length: Duration
    /// Before the last pause.
    var heard: Duration

    var remaining: Duration { length - heard }
  }

  private enum State {
    case idle
    /// Before its start, and during a pause.
    case holding(Track)
    case sounding(Track, since: Duration)
  }

  var sounds: [HeardSound] = []
  private var state = State.idle

  /// When `advance` next has something to report.
  func nextProgress(from now: Duration) -> Duration? {
    switch state {
    case .idle: nil
    case .holding: now
    case .sounding(let track, let since): since + track.remaining
    }
  }

  mutating func play(_ playback: Playback, lasting length: Duration) {
    state = .holding(Track(playback: playback, length: length, heard: playback.alreadyHeard))
  }

  mutating func advance(to now: Duration) -> Progress? {
    switch state {
    case .idle:
      return nil
    case .holding(let track):
      state = .sounding(track, since: now)
      return .started(track.playback.id)
    case .sounding(let track, let since):
      guard since + track.remaining <= now else { return nil }
      stop(at: now)
      return .finished(track.playback.id)
    }
  }

  /// The next `advance` goes on from here.
  mutating func pause(at now: Duration) {
    guard case .sounding(var track, let since) = state else { return }
    sounds.append(HeardSound(playback: track.playback, start: since, offset: track.heard, length: now - since))
    track.heard += now - since
    state = .holding(track)
  }

  mutating func changeVolume(to volume: Int, at now: Duration) {
    pause(at: now)
    guard case .holding(var track) = state else { return }
    track.playback.voice.volume = volume
    state = .holding(track)
  }

  mutating func stop(at now: Duration) {
    pause(at: now)
    state = .idle
  }
}
