package typealias Instant = ContinuousClock.Instant

extension Duration {
  /// "5 s"
  package var inWholeSeconds: String { "\(components.seconds) s" }
}
