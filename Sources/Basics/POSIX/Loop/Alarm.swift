/// A deadline that can be moved, and lasts as long as its loop.
package final class Alarm {
  /// On the loop's clock. It is cleared when the alarm goes off.
  package var deadline: Duration?
  package var action: () -> Void = {}

  package init(on loop: EventLoop) { loop.alarms.append(self) }
}
