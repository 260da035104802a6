import Synchronization

/// A value that is made when it is first needed, once, on whichever thread needs it.
@usableFromInline
package final class Lazy<Value: Sendable>: Sendable {
  @usableFromInline
  final class Box: Sendable {
    @usableFromInline let value: Value

    @inlinable
    init(_ value: Value) { self.value = value }
  }

  @usableFromInline let make: Mutex<@Sendable () -> Value>
  /// Once it is there, readers take no lock.
  @usableFromInline let made = AtomicLazyReference<Box>()

  @inlinable
  package init(_ make: @escaping @Sendable () -> Value) { self.make = Mutex(make) }

  @inlinable
  package var value: Value { (made.load() ?? make.withLock { made.load() ?? made.storeIfNil(Box($0())) }).value }
}
