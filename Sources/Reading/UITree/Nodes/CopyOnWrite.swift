/// A large value that costs one pointer to copy. Its copies share it until one of them is changed.
struct CopyOnWrite<Value: Equatable & Sendable>: Equatable, Sendable {
  /// It is changed only by its sole owner, so no two threads meet in it.
  private final class Box: @unchecked Sendable {
    var value: Value

    init(_ value: Value) { self.value = value }
  }

  private var box: Box

  init(_ value: Value) { box = Box(value) }

  var value: Value {
    @inline(__always) _read { yield box.value }
    @inline(__always) _modify {
      if !isKnownUniquelyReferenced(&box) { box = Box(box.value) }
      yield &box.value
    }
  }

  static func == (left: Self, right: Self) -> Bool { left.box === right.box || left.value == right.value }
}
