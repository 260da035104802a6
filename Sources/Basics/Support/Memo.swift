import Synchronization

/// Values that are made when they are first asked for, on whichever thread asks, and are then all kept.
@usableFromInline
package final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  @usableFromInline let known = Mutex<[Key: Value]>([:])

  package init() {}

  /// `make` may itself ask for other values.
  @inlinable
  package func value(for key: Key, orMake make: () -> Value) -> Value {
    if let value = known.withLock({ $0[key] }) { return value }
    let value = make()
    known.withLock { $0[key] = value }
    return value
  }
}
