import CShims
import LibC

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
      let operation =
        if oldValue.isEmpty { EPOLL_CTL_ADD } else if interest.isEmpty { EPOLL_CTL_DEL } else { EPOLL_CTL_MOD }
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
