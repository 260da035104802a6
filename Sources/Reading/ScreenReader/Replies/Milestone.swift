/// What a client is told of its direct speech. It ends with just one of the last two.
package enum Milestone: Equatable, Sendable {
  case started
  /// How many of its marks have been heard, in all.
  case marks(passed: Int)
  case paused
  case resumed
  case finished
  case cancelled
}
