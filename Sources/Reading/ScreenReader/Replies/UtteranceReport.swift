import Phrasing
import Scheduler
import Support
import Voicing

/// What became of an utterance.
package struct UtteranceReport: Sendable {
  package enum Stage: String, Keyword {
    case started, finished, interrupted, dropped
  }

  private enum Source {
    /// The words are worked out by whoever reads the report, since that can take long.
    case playback(Playback, heardFor: Duration?)
    case given(spoken: String, heard: String?)
  }

  package let stage: Stage
  package let utterance: Item.ID
  package let kind: SpeechKind
  package let text: String
  package let reason: Reason?
  /// True for speech from SSIP, which can be every key that the listener presses.
  package internal(set) var isDirect: Bool = false
  private let source: Source

  /// `time` is given for an utterance that was cut.
  init(_ stage: Stage, of playback: Playback, kind: SpeechKind, reason: Reason?, heardFor time: Duration?) {
    self.stage = stage
    utterance = playback.id
    self.kind = kind
    text = playback.utterance?.text ?? ""
    self.reason = reason
    source = .playback(playback, heardFor: time)
  }

  /// For a report that a client has read from the socket.
  package init(
    _ stage: Stage, utterance: Item.ID, kind: SpeechKind, text: String, spoken: String, reason: Reason?, heard: String?
  ) {
    self.stage = stage
    self.utterance = utterance
    self.kind = kind
    self.text = text
    self.reason = reason
    source = .given(spoken: spoken, heard: heard)
  }

  package var spoken: String {
    switch source {
    case .playback(let playback, _): playback.utterance?.spoken ?? ""
    case .given(let spoken, _): spoken
    }
  }

  /// Absent in a report that has come over the wire.
  package var wording: Utterance? { if case .playback(let playback, _) = source { playback.utterance } else { nil } }

  /// An estimate of the words that were heard before a cut.
  package var heard: String? {
    switch source {
    case .playback(let playback, let time): time.map(playback.words(heardIn:))
    case .given(_, let heard): heard
    }
  }

  /// How the utterance ended, in words.
  package var outcome: String {
    switch stage {
    case .started, .finished: stage.name
    case .interrupted: "cut by \(reason?.name ?? "")"
    case .dropped: "never heard (\(reason?.name ?? ""))"
    }
  }

  var effort: Int { if case .playback(let playback, _) = source { playback.utterance?.effort ?? 0 } else { 0 } }
}
