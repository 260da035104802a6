/// An event loop's clock. A test can give one that it moves by hand.
package protocol TimeSource {
  /// The time since some moment of its own.
  var now: Duration { get }
}

/// A clock that starts when it is made, and stands still while the machine sleeps.
package struct SystemTime: TimeSource {
  private let start = SuspendingClock.now

  package init() {}

  package var now: Duration { SuspendingClock.now - start }
}
