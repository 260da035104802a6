import CShims
import Glibc
import Support

/// Waits for descriptors and deadlines, and handles them all on one thread.
///
/// Sockets, the engine and the sound card share it, so that an event reaches the card without a lock or a second
/// thread to wake. With nothing due, it sleeps without a timer.
///
/// Nothing on this thread may take a time that depends on the input or on another process: see `Offload` and
/// `BackgroundWriter`.
package final class EventLoop {
  private static let longestTurn: Duration = .milliseconds(2)

  fileprivate let epoll: Descriptor
  fileprivate var watchers: [UInt64: (Watch.Readiness) -> Void] = [:]
  fileprivate var lastToken: UInt64 = 0
  fileprivate var alarms: [Alarm] = []
  private var postponed: [() -> Void] = []
  private var events = [epoll_event](repeating: epoll_event(), count: 64)
  private let start = SuspendingClock.now
  private var turnStart = Duration.zero

  package init() throws { epoll = try Descriptor(epoll_create1(Int32(EPOLL_CLOEXEC))) }

  /// The time since the loop was made.
  package var now: Duration { SuspendingClock.now - start }

  /// Whether work that can wait should now give way to whatever else is ready.
  package var isTurnOver: Bool { now - turnStart > Self.longestTurn }

  /// Runs `work` once everything that is ready now has been handled.
  package func afterTurn(_ work: @escaping () -> Void) { postponed.append(work) }

  package func run(until isDone: () -> Bool) {
    while true {
      while !postponed.isEmpty { postponed.removeFirst()() }
      if isDone() { return }
      turn()
    }
  }

  private func turn() {
    let deadline = alarms.lazy.compactMap(\.deadline).min()
    let count = epoll_wait(
      epoll.number, &events, Int32(events.count), deadline.map { ($0 - now).roundedUpMilliseconds } ?? -1)
    turnStart = now
    for index in 0..<max(0, Int(count)) {
      watchers[events[index].data.u64]?(Watch.Readiness(rawValue: events[index].events))
    }
    let time = now
    for alarm in alarms where alarm.deadline.map({ $0 <= time }) == true {
      alarm.deadline = nil
      alarm.action()
    }
  }
}

/// Calls a handler whenever a descriptor is ready, for as long as it is kept.
package final class Watch {
  package struct Readiness: OptionSet, Sendable {
    package let rawValue: UInt32

    package init(rawValue: UInt32) { self.rawValue = rawValue }

    package static let readable: Readiness = Readiness(rawValue: EPOLLIN.rawValue)
    package static let writable: Readiness = Readiness(rawValue: EPOLLOUT.rawValue)
    /// Reported whether or not it is asked for.
    package static let closed: Readiness = Readiness(rawValue: EPOLLHUP.rawValue | EPOLLERR.rawValue)
  }

  package let descriptor: Descriptor
  private let loop: EventLoop
  private let token: UInt64

  /// With none at all, not even a hang-up is reported.
  package var interest: Readiness = [] {
    didSet {
      guard interest != oldValue else { return }
      var event = epoll_event(events: interest.rawValue, data: epoll_data_t(u64: token))
      let operation = oldValue.isEmpty ? EPOLL_CTL_ADD : interest.isEmpty ? EPOLL_CTL_DEL : EPOLL_CTL_MOD
      epoll_ctl(loop.epoll.number, operation, descriptor.number, &event)
    }
  }

  package init(_ descriptor: Descriptor, on loop: EventLoop, handler: @escaping (Readiness) -> Void) {
    self.descriptor = descriptor
    self.loop = loop
    // A descriptor's number can be reused within one turn. A token never is.
    loop.lastToken += 1
    token = loop.lastToken
    loop.watchers[token] = handler
    listen()
  }

  deinit {
    if !interest.isEmpty { epoll_ctl(loop.epoll.number, EPOLL_CTL_DEL, descriptor.number, nil) }
    loop.watchers[token] = nil
  }

  /// Apart from `init`, where an observer would not run.
  private func listen() { interest = .readable }
}

/// A deadline that can be moved, and lasts as long as its loop.
package final class Alarm {
  /// On the loop's clock. It is cleared when the alarm goes off.
  package var deadline: Duration?
  package var action: () -> Void = {}

  package init(on loop: EventLoop) { loop.alarms.append(self) }
}
