import Synchronization

/// A value that is made when it is first needed, once, on whichever thread needs it.
@usableFromInline
package final class Lazy<Value: Sendable>: Sendable {
  @usableFromInline let make: @Sendable () -> Value
  @usableFromInline let made = Mutex<Value?>(nil)

  @inlinable
  package init(_ make: @escaping @Sendable () -> Value) { self.make = make }

  @inlinable
  package var value: Value {
    made.withLock { made in
      let value = made ?? make()
      made = value
      return value
    }
  }
}
