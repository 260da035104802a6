@testable import POSIX

/// A clock, and an event loop on it, that move only when a test moves them.
final class ManualClock: TimeSource, @unchecked Sendable {
  private(set) var now = Duration.zero

  /// Handles whatever is ready, and sets off each alarm at its own instant. Work on other threads takes no time.
  func advance(_ loop: EventLoop, by time: Duration, awaiting offloads: Offload...) {
    let end = now + time
    var isBusy: Bool { !offloads.allSatisfy(\.isIdle) }
    while true {
      while loop.turn(waitingFor: isBusy ? nil : .zero) || isBusy {}
      guard let next = loop.nextDeadline, next <= end else { break }
      now = max(now, next)
    }
    now = end
  }
}
