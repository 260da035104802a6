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

  /// While this is empty, not even a hang-up is reported.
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

  /// A method, since `didSet` does not run for an assignment in `init`.
  private func listen() { interest = .readable }
}

extension Watch {
  /// Takes these signals as events. Call it before any other thread is started, since a thread that had not blocked
  /// them would take them instead.
  package static func signals(_ numbers: [Int32], on loop: EventLoop, handler: @escaping (Int32) -> Void) throws
    -> Watch
  {
    var set = sigset_t()
    sigemptyset(&set)
    for number in numbers { sigaddset(&set, number) }
    pthread_sigmask(SIG_BLOCK, &set, nil)
    let descriptor = try Descriptor(signalfd(-1, &set, Int32(SFD_CLOEXEC | SFD_NONBLOCK)))
    return Watch(descriptor, on: loop) { _ in
      var information = signalfd_siginfo()
      if read(descriptor.number, &information, MemoryLayout.size(ofValue: information)) > 0 {
        handler(Int32(information.ssi_signo))
      }
    }
  }

  /// Calls the handler when a file is saved, whether in place or by renaming another over it.
  package static func saves(of name: String, in folder: String, on loop: EventLoop, handler: @escaping () -> Void)
    throws -> Watch
  {
    let descriptor = try Descriptor(inotify_init1(Int32(IN_CLOEXEC | IN_NONBLOCK)))
    guard inotify_add_watch(descriptor.number, folder, UInt32(IN_CLOSE_WRITE | IN_MOVED_TO)) >= 0 else {
      throw SystemError()
    }
    return Watch(descriptor, on: loop) { _ in
      var bytes = [UInt8](repeating: 0, count: .kilobytes(8))
      let count = read(descriptor.number, &bytes, bytes.count)
      // Each record ends with a file's name, and the field before the name ends in a zero byte.
      if bytes.prefix(max(0, count)).split(separator: 0).contains(where: { $0.elementsEqual(name.utf8) }) { handler() }
    }
  }
}
