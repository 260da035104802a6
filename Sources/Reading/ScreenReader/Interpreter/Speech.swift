import Phrasing
import Scheduler
import Voicing

/// An utterance or a tone that has yet to be given its place in the queue.
package struct Speech: Sendable {
  /// A hint belongs to the speech before it.
  let kind: SpeechKind
  /// Its id is set by the queue.
  let playback: Playback
  /// Overrides the scheduling that `kind` implies.
  var scheduledAs: Item.Kind?
  var announcement: AnnouncementDetails?
  /// Whether the next stop is due when this has been said.
  var readsOn = false

  /// `voice` is the listener's, and is varied for the kind.
  init(_ kind: SpeechKind, _ utterance: Utterance?, tone: Tone? = nil, in voice: Voice) {
    self.kind = kind
    playback = Playback(tone: tone, utterance: utterance, voice: voice.saying(kind))
  }

  /// `voice` is the client's, and is used as it is.
  init(_ direct: DirectSpeech, as utterance: Utterance?, in voice: Voice) {
    kind = .announcement
    playback = Playback(tone: direct.tone, utterance: utterance, voice: voice)
    scheduledAs = .direct(direct.details)
  }

  static func boundary(in voice: Voice) -> Speech { Speech(.focus, nil, tone: .boundary, in: voice) }

  /// Whether `repeat` can say it again as the last message.
  var isMessage: Bool {
    let hasWords = playback.utterance != nil
    let isAppsAnnouncement = kind == .announcement && !isDirect
    return hasWords && (kind == .title || isAppsAnnouncement)
  }

  var isDirect: Bool { if case .direct = scheduledAs { true } else { false } }

  func repeated(in voice: Voice) -> Speech {
    var again = Speech(kind, playback.utterance, in: voice)
    if scheduledAs == .announcement(.high) { again.scheduledAs = scheduledAs }
    again.announcement = announcement?.repeated
    return again
  }

  func itemKind(after previous: Item.ID?) -> Item.Kind {
    if let scheduledAs { return scheduledAs }
    return switch kind {
    case .title: .title
    case .focus: .focus
    case .hint: .hint(after: previous ?? 0)
    case .value: .value
    case .scroll: .scroll
    case .echo: .echo
    case .announcement: .announcement(.default)
    }
  }
}
