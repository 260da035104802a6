import Synchronization

/// Lets work on another thread be skipped, if nobody wants it any more by the time that its turn comes.
final class Cancellation: Sendable {
  private let flag = Atomic(false)

  var isCancelled: Bool { flag.load(ordering: .relaxed) }

  func cancel() { flag.store(true, ordering: .relaxed) }
}
