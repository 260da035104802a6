import LibC
import Synchronization

/// Says how far a long run has got. A short one says nothing.
final class ProgressLine: Sendable {
  private static let intervalOnTerminal: Duration = .seconds(1)
  private static let intervalInLog: Duration = .seconds(10)

  private let total: Int
  private let things: String
  private let isTerminal = isatty(STDERR_FILENO) == 1
  private let state = Mutex((done: 0, due: ContinuousClock.now + intervalOnTerminal, isShown: false))

  init(total: Int, of things: String = "files") {
    self.total = total
    self.things = things
  }

  /// A terminal has one line rewritten. A log gets a line now and then.
  func advance() {
    state.withLock { state in
      state.done += 1
      guard ContinuousClock.now >= state.due else { return }
      state.due = .now + (isTerminal ? Self.intervalOnTerminal : Self.intervalInLog)
      state.isShown = true
      Console.write("\(state.done) of \(total) \(things)" + (isTerminal ? "\r" : "\n"), to: STDERR_FILENO)
    }
  }

  func finish() {
    if isTerminal, state.withLock({ $0.isShown }) { Console.write("\u{1B}[K", to: STDERR_FILENO) }
  }
}
