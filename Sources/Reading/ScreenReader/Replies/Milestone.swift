/// What a client is told of its direct speech. The last is always `finished` or `cancelled`.
package enum Milestone: Equatable, Sendable {
  case started
  /// How many of its marks have been heard, in all.
  case marks(passed: Int)
  case paused
  case resumed
  case finished
  case cancelled
}
