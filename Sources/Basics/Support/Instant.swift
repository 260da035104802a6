package typealias Instant = ContinuousClock.Instant
