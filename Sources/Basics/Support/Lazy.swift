import Synchronization

/// A value that is made when it is first needed, once, on whichever thread needs it.
@usableFromInline
package final class Lazy<Value: Sendable>: Sendable {
  @usableFromInline let make: @Sendable () -> Value
  @usableFromInline let lock = Mutex(())
  /// Written once, under the lock and before `isMade` is set. `AtomicLazyReference` would need a box for it.
  @usableFromInline nonisolated(unsafe) var made: Value?
  /// Once this is true, readers take no lock.
  @usableFromInline let isMade = Atomic(false)

  @inlinable
  package init(_ make: @escaping @Sendable () -> Value) { self.make = make }

  @inlinable
  package var value: Value {
    if isMade.load(ordering: .acquiring), let made { return made }
    return lock.withLock { _ in
      if let made { return made }
      let value = make()
      made = value
      isMade.store(true, ordering: .releasing)
      return value
    }
  }
}
