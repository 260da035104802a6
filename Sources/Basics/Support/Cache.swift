import Synchronization

/// Values that are made when they are first needed, for any thread.
@usableFromInline
package final class Cache<Value: Sendable>: Sendable {
  /// Input chooses the keys, so the cache must not grow with it.
  @usableFromInline static var capacity: Int { 64 }

  @usableFromInline let make: @Sendable (String) -> Value
  @usableFromInline let values = Mutex<[String: Value]>([:])

  package init(make: @escaping @Sendable (String) -> Value) { self.make = make }

  @inlinable
  package subscript(key: String) -> Value {
    values.withLock { values in
      if let known = values[key] { return known }
      if values.count >= Self.capacity { values.removeAll() }
      let value = make(key)
      values[key] = value
      return value
    }
  }
}
