/// A large value that costs one pointer to copy. Its copies share it until one of them is changed.
@usableFromInline @frozen
package struct CopyOnWrite<Value: Sendable>: Sendable {
  /// A box is changed only while it has one owner, so there is no data race.
  @usableFromInline
  final class Box: @unchecked Sendable {
    @usableFromInline var value: Value

    @inlinable
    init(_ value: Value) { self.value = value }
  }

  @usableFromInline var box: Box

  @inlinable
  package init(_ value: Value) { box = Box(value) }

  @inlinable
  package var value: Value {
    @inline(__always) _read { yield box.value }
    @inline(__always) _modify {
      if !isKnownUniquelyReferenced(&box) { box = Box(box.value) }
      yield &box.value
    }
  }
}

extension CopyOnWrite: Equatable where Value: Equatable {
  @inlinable
  package static func == (left: Self, right: Self) -> Bool { left.box === right.box || left.value == right.value }
}
