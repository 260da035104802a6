import Phrasing
import Scheduler
import Support
import Voicing

/// What is to be heard, whoever plays it: a sound card, a WAV file or a virtual clock.
package struct Playback: Sendable {
  private struct Content {
    let tone: Tone?
    var utterance: Utterance?
    var voice: Voice
  }

  package internal(set) var id: Item.ID
  /// How much of it was heard before it was suspended.
  package internal(set) var alreadyHeard: Duration = .zero
  /// Behind one pointer, since the queue copies a playback many times on the thread that a `stop` waits for.
  private var content: CopyOnWrite<Content>

  package init(id: Item.ID = 0, tone: Tone? = nil, utterance: Utterance?, voice: Voice) {
    self.id = id
    content = CopyOnWrite(Content(tone: tone, utterance: utterance, voice: voice))
  }

  /// Comes before the words.
  package var tone: Tone? { content.value.tone }

  /// Absent for a tone on its own.
  package internal(set) var utterance: Utterance? {
    _read { yield content.value.utterance }
    set { content.value.utterance = newValue }
  }

  package var voice: Voice {
    _read { yield content.value.voice }
    set { content.value.voice = newValue }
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
