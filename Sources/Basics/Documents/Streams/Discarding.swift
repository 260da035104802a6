import Dispatch

/// Frees a large value on another thread, after the caller has had time to drop its own reference.
package func discardElsewhere(_ value: some Sendable) {
  let timeToLetGo = DispatchTimeInterval.milliseconds(20)
  DispatchQueue.global().asyncAfter(deadline: .now() + timeToLetGo) { withExtendedLifetime(value) {} }
}
