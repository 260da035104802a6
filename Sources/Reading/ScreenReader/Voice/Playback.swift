import Phrasing
import Scheduler
import Voicing

/// What is to be heard, whoever plays it: a sound card, a WAV file or a virtual clock.
package struct Playback: Sendable {
  package let id: Item.ID
  /// Comes before the words.
  package let tone: Tone?
  /// Absent for a tone on its own.
  package internal(set) var utterance: Utterance?
  package var voice: Voice
  /// How much of it was heard before it was suspended.
  package internal(set) var alreadyHeard: Duration = .zero

  package init(id: Item.ID = 0, tone: Tone? = nil, utterance: Utterance?, voice: Voice) {
    self.id = id
    self.tone = tone
    self.utterance = utterance
    self.voice = voice
  }
}

/// How a playback is going.
package enum Progress: Sendable {
  case started(Item.ID)
  case marks(Item.ID, passed: Int)
  case finished(Item.ID)
  case failed(Item.ID, Reason)
  case device(DeviceState)
}
