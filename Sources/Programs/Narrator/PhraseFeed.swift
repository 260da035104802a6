import POSIX
import ScreenReader
import Speech
import Verbalizer

/// Puts a long utterance into phrases on another thread, a few ahead of the engine.
final class PhraseFeed {
  /// After the first, which goes alone so that the sound starts soon.
  private static let phrasesAtATime = 8

  private let playback: Playback
  private let verbalizer: Verbalizer
  private let offload: Offload
  private let lane: Offload.Lane
  private let demand = Demand()
  private var ready: ArraySlice<Phrase> = []
  /// Absent until the first phrase has been made.
  private var rest: Clauses?
  private var isWorking = false
  private var hasEnded = false
  /// Whether the last answer was "not yet".
  private var isAwaited = false

  /// Is called when there is news for whoever was told "not yet".
  var onReady: () -> Void = {}

  init(_ playback: Playback, pronouncedBy verbalizer: Verbalizer, offload: Offload, lane: Offload.Lane) {
    self.playback = playback
    self.verbalizer = verbalizer
    self.offload = offload
    self.lane = lane
    makeMore()
  }

  deinit { demand.end() }

  func next() -> PhraseSource.Next {
    // The engine reads seconds ahead of the card, which is time enough to make the next when it is asked for.
    isAwaited = false
    if ready.isEmpty, !isWorking, !hasEnded { makeMore() }
    isAwaited = ready.isEmpty && !hasEnded
    return ready.popFirst().map(PhraseSource.Next.phrase) ?? (hasEnded ? .end : .notYet)
  }

  private func makeMore() {
    isWorking = true
    offload.run(in: lane) { [playback, verbalizer, rest, demand] () -> (phrases: [Phrase], rest: Clauses?) in
      guard !demand.isOver else { return ([], nil) }
      var clauses = rest ?? Clauses(playback.words, by: verbalizer)
      let phrases = (0..<(rest == nil ? 1 : Self.phrasesAtATime)).compactMap { _ in clauses.next() }
      return (phrases.map(playback.voice.phrase), clauses)
    } then: { [weak self] made in
      guard let self else { return }
      (ready, rest, isWorking, hasEnded) = (made.phrases[...], made.rest, false, made.phrases.isEmpty)
      if isAwaited { onReady() }
    }
  }
}
