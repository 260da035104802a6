import Synchronization

/// Lets work on another thread be skipped, if nobody wants it any more by the time that its turn comes.
final class Demand: Sendable {
  private let hasEnded = Atomic(false)

  var isOver: Bool { hasEnded.load(ordering: .relaxed) }

  func end() { hasEnded.store(true, ordering: .relaxed) }
}
