import Synchronization

/// Values that are made when they are first needed, for any thread.
@usableFromInline
package final class Cache<Value: Sendable>: Sendable {
  @frozen @usableFromInline
  struct Entry {
    @usableFromInline let key: String
    @usableFromInline let value: Value

    @inlinable
    init(_ key: String, _ value: Value) { (self.key, self.value) = (key, value) }
  }

  /// Input chooses the keys, so the cache must not grow with it.
  @usableFromInline static var capacity: Int { 64 }

  @usableFromInline let make: @Sendable (String) -> Value
  /// There are seldom more than two, and a search of so few is quicker than a hash.
  @usableFromInline let entries = Mutex<[Entry]>([])

  package init(make: @escaping @Sendable (String) -> Value) { self.make = make }

  /// A cache that makes its values in the same way, and shares none with this.
  package var emptyCopy: Cache { Cache(make: make) }

  @inlinable
  package subscript(key: String) -> Value {
    entries.withLock { entries in
      for index in entries.indices where entries[index].key == key { return entries[index].value }
      if entries.count >= Self.capacity { entries.removeAll() }
      let value = make(key)
      entries.append(Entry(key, value))
      return value
    }
  }
}
