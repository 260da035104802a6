import POSIX
import Phrasing
import ScreenReader
import Synthesis
import Verbalizer
import Voicing

/// Puts a long utterance into phrases on another thread, a few ahead of the synthesizer.
final class PhraseFeed {
  private enum State {
    case working
    /// `rest` makes those that come after these.
    case stocked(ArraySlice<Clause>, rest: Clauses)
    case ended
  }

  /// The size of each batch but the first, which has one clause so that the sound starts soon.
  private static let clausesAtATime = 8

  /// Is called when `next`, which last gave `.notYet`, has an answer.
  var onReady: () -> Void = {}

  private let voice: Voice
  private let offload: Offload
  private let lane: Offload.Lane
  private let cancellation = Cancellation()
  private var state = State.working
  /// Whether the last answer was "not yet".
  private var isAwaited = false

  init(_ utterance: Utterance, in voice: Voice, for renderer: SpeechRenderer, offload: Offload, lane: Offload.Lane) {
    self.voice = voice
    self.offload = offload
    self.lane = lane
    make(1) { [verbalizer = renderer.verbalizer, limit = renderer.synthesizer.clauseLimit(for: voice)] in
      Clauses(utterance.words, by: verbalizer, limit: limit)
    }
  }

  deinit { cancellation.cancel() }

  func next() -> PhraseSource.Next {
    isAwaited = false
    // The synthesizer reads seconds ahead of the card, which is time enough to make more when they are asked for.
    if case .stocked(let ready, let rest) = state, ready.isEmpty { make(Self.clausesAtATime) { rest } }
    switch state {
    case .working:
      isAwaited = true
      return .notYet
    case .stocked(let ready, let rest):
      state = .stocked(ready.dropFirst(), rest: rest)
      return ready.first.map { .phrase(Phrase($0, in: voice)) } ?? .end
    case .ended:
      return .end
    }
  }

  private func make(_ count: Int, from source: @escaping @Sendable () -> Clauses) {
    state = .working
    offload.run(in: lane) { [cancellation] () -> State in
      guard !cancellation.isCancelled else { return .ended }
      var rest = source()
      let made = (0..<count).compactMap { _ in rest.next() }
      return made.isEmpty ? .ended : .stocked(made[...], rest: rest)
    } then: { [weak self] state in
      guard let self else { return }
      self.state = state
      if isAwaited { onReady() }
    }
  }
}
