import CShims
import Dispatch
import Glibc
import Synchronization

/// Does slow work on other threads, and hands each result back on the loop's.
package final class Offload<Result: Sendable> {
  private final class Mailbox: Sendable {
    let bell: Descriptor
    let results = Mutex<[(ticket: Int, result: Result)]>([])

    init() throws { bell = try Descriptor(eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK))) }
  }

  private let mailbox: Mailbox
  private var completions: [Int: (Result) -> Void] = [:]
  private var lastTicket = 0
  private var watch: Watch?

  package init(on loop: EventLoop) throws {
    mailbox = try Mailbox()
    watch = Watch(mailbox.bell, on: loop) { [weak self] _ in self?.collect() }
  }

  package func run(_ work: @escaping @Sendable () -> Result, then completion: @escaping (Result) -> Void) {
    lastTicket += 1
    completions[lastTicket] = completion
    DispatchQueue.global().async { [mailbox, lastTicket] in
      mailbox.results.withLock { [result = work()] in $0.append((lastTicket, result)) }
      eventfd_write(mailbox.bell.number, 1)
    }
  }

  private func collect() {
    var count: eventfd_t = 0
    eventfd_read(mailbox.bell.number, &count)
    let results = mailbox.results.withLock { results in
      defer { results = [] }
      return results
    }
    for (ticket, result) in results { completions.removeValue(forKey: ticket)?(result) }
  }
}

/// Lets go of something large on another thread, once the caller has had time to let go of it too.
package func discardElsewhere(_ value: some Sendable) {
  DispatchQueue.global().asyncAfter(deadline: .now() + .milliseconds(20)) { withExtendedLifetime(value) {} }
}
