import Navigation
import Phrasing
import Scheduler
import UITree
import Voicing

/// A screen reader without its input and its sound.
///
/// An event or a report of progress goes in with the time, and effects come out. It does no I/O and reads no clock.
/// `replay` drives this value, and the daemon its two halves on two threads, which is why a snapshot says what a
/// listener hears.
package struct ScreenReader: Sendable {
  package struct Options: Sendable {
    package var composer: Composer
    /// If `nil`, the style decides.
    package var policy: Policy?
    package var voice: Voice
    /// The voices that `set` can choose among.
    package var voices: [Voice]
    package internal(set) var device: String
    package internal(set) var speaksPrivate: Bool
    /// Whether a live app is attached, which sends its own events and takes actions.
    package let isAttached: Bool
    /// For a kiosk, the event for each key that has one. No key of a kiosk is answered by silence.
    package var keypad: [Keystroke: Event]?

    package init(
      composer: Composer, policy: Policy?, voice: Voice, voices: [Voice], device: String, speaksPrivate: Bool,
      isAttached: Bool
    ) {
      self.composer = composer
      self.policy = policy
      self.voice = voice
      self.voices = voices
      self.device = device
      self.speaksPrivate = speaksPrivate
      self.isAttached = isAttached
    }

    package var output: OutputSettings {
      OutputSettings(volume: voice.volume, device: device, speaksPrivate: speaksPrivate)
    }

    /// The policy for a screen from this platform.
    func policy(on platform: Platform?) -> Policy { policy ?? composer.style(on: platform).policy }
  }

  package private(set) var interpreter: Interpreter
  package var queue: SpeechQueue

  package init(_ options: Options) {
    interpreter = Interpreter(options)
    queue = SpeechQueue(options)
  }

  package mutating func handle(_ request: Request, as id: RequestID, at now: Duration) -> [Effect] {
    queue.handle(interpreter.respond(to: request), to: id, at: now)
  }

  package mutating func handle(_ progress: Progress, at now: Duration) -> [Effect] {
    queue.handle(progress, readingOn: queue.readsOn(after: progress) ? interpreter.readOn() : [], at: now)
  }
}

extension Style {
  /// How its screen reader decides which speech wins.
  fileprivate var policy: Policy {
    switch self {
    case .aria, .orca: .patient
    case .nvda: .nvda
    case .jaws: .jaws
    case .voiceoverMac: .voiceoverMac
    case .voiceover: .voiceover
    case .talkback: .talkback
    }
  }
}
