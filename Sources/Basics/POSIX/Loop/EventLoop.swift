import CShims
import LibC
import Support

/// Waits for descriptors and deadlines, and handles them all on one thread.
///
/// Sockets, the engine and the player share it, so that an event becomes samples without a lock or a second
/// thread to wake. With nothing due, it sleeps without a timer.
///
/// Nothing on this thread may take a time that depends on the input or on another process: see `Offload` and
/// `BackgroundWriter`.
package final class EventLoop {
  private static let longestTurn: Duration = .milliseconds(2)
  private static let mostEventsInATurn = 64

  let epoll: Descriptor
  var watchers: [UInt64: (Watch.Readiness) -> Void] = [:]
  var lastToken: UInt64 = 0
  var alarms: [Alarm] = []
  private var postponed: [() -> Void] = []
  private var events = [epoll_event](repeating: epoll_event(), count: mostEventsInATurn)
  private let clock: any TimeSource
  private var endOfTurn = Duration.zero

  package init(clock: any TimeSource = SystemTime()) throws {
    self.clock = clock
    epoll = try Descriptor(epoll_create1(Int32(EPOLL_CLOEXEC)))
  }

  package var now: Duration { clock.now }

  /// When the next alarm goes off.
  package var nextDeadline: Duration? { alarms.lazy.compactMap(\.deadline).min() }

  /// Whether work that can wait should now give way to whatever else is ready.
  package var isTurnOver: Bool { now > endOfTurn }

  /// For work that has had a whole turn already, and is not done.
  package func endTurn(within time: Duration) { endOfTurn = min(endOfTurn, now + time) }

  /// Runs `work` once everything that is ready now has been handled.
  package func afterTurn(_ work: @escaping () -> Void) { postponed.append(work) }

  package func run(until isDone: () -> Bool) {
    doPostponedWork()
    while !isDone() { turn(waitingFor: nextDeadline.map { $0 - now }) }
  }

  /// Waits at most `timeout`, and handles ready descriptors and due alarms. True if any descriptor was ready.
  @discardableResult
  package func turn(waitingFor timeout: Duration?) -> Bool {
    let milliseconds = timeout?.roundedUpMilliseconds ?? .withoutTimeLimit
    let count = epoll_wait(epoll.number, &events, Int32(events.count), milliseconds)
    endOfTurn = now + Self.longestTurn
    for index in 0..<max(0, Int(count)) {
      watchers[events[index].data.u64]?(Watch.Readiness(rawValue: events[index].events))
    }
    let time = now
    for alarm in alarms where alarm.deadline.map({ $0 <= time }) == true {
      alarm.deadline = nil
      alarm.action()
    }
    doPostponedWork()
    return count > 0
  }

  private func doPostponedWork() {
    while !postponed.isEmpty { postponed.removeFirst()() }
  }
}
