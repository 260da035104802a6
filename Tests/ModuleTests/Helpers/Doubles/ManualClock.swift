@testable import POSIX

/// A clock, and an event loop on it, that move only when a test moves them.
final class ManualClock: TimeSource {
  private(set) var now = Duration.zero

  /// Handles whatever is ready, and sets off each alarm at its own instant. Work on other threads takes no time.
  func advance(_ loop: EventLoop, by time: Duration, awaiting offload: Offload? = nil) {
    let end = now + time
    while true {
      while loop.turn(waitingFor: offload?.isIdle == false ? nil : .zero) || offload?.isIdle == false {}
      guard let next = loop.nextDeadline, next <= end else { break }
      now = max(now, next)
    }
    now = end
  }
}
