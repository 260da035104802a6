import Wire

/// Decides when each event of a script is sent: at its time, and after a `wait` only once the speech has ended.
struct SendSchedule {
  enum Action {
    case send(Script.Entry)
    case sleep(until: Duration)
    /// There is nothing to do until a reply comes, or more input.
    case idle
  }

  private enum State {
    /// Events' times count from the epoch.
    case running(epoch: Duration)
    case waitingForSpeech
  }

  /// Whether every event is followed by a `wait`.
  private let isPaced: Bool
  private var state = State.running(epoch: .zero)
  private var unsent: ArraySlice<Script.Entry> = []
  /// The script's line number for each unfinished line, keyed by the daemon's number for it.
  private var openLines: [Int: Int] = [:]
  private var sentCount = 0
  private var answeredCount = 0
  /// As the daemon last said.
  private var isPaused = false

  init(isPaced: Bool) { self.isPaced = isPaced }

  var unsentCount: Int { unsent.count }
  var isFinished: Bool { unsent.isEmpty && openLines.isEmpty }

  mutating func add(_ entries: [Script.Entry]) { unsent += entries }

  mutating func nextAction(at now: Duration) -> Action {
    if case .waitingForSpeech = state, !unsent.isEmpty, isWaitOver { state = .running(epoch: now) }
    guard case .running(let epoch) = state, let entry = unsent.first else { return .idle }
    if let at = entry.timing.at, epoch + at > now { return .sleep(until: epoch + at) }
    return .send(unsent.removeFirst())
  }

  mutating func noteSent(_ entry: Script.Entry) {
    sentCount += 1
    openLines[sentCount] = entry.line
    if isPaced || entry.timing.type == .wait { state = .waitingForSpeech }
  }

  /// Gives the reply with the script's own number for its line.
  mutating func noteReceived(_ received: ReceivedReply) -> ReceivedReply {
    guard let line = received.line else { return received }
    var renumbered = received
    renumbered.line = openLines[line]
    switch received.decoded?.reply {
    case .accepted(_, let isPaused):
      answeredCount = line
      self.isPaused = isPaused
    case .error:
      answeredCount = line
      openLines[line] = nil
    case .done: openLines[line] = nil
    case .utterance, .tone, .device, .status, nil: break
    }
    return renumbered
  }

  /// No line can be done during a pause, so a wait that meets one ends at once.
  private var isWaitOver: Bool { openLines.isEmpty || (answeredCount == sentCount && isPaused) }
}
