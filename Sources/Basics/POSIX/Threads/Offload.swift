import Dispatch
import Support
import Synchronization

/// Does work on other threads, and hands each result back on the loop's.
package final class Offload {
  /// A thread's worth of work, done in order.
  package final class Lane {
    fileprivate let queue: DispatchQueue
    fileprivate var openJobs = 0

    package init(_ name: String) { queue = DispatchQueue(label: name) }

    package var isIdle: Bool { openJobs == 0 }
  }

  private final class Job<Result: Sendable>: Sendable {
    let result = Mutex<Result?>(nil)
    let isDone = DispatchSemaphore(value: 0)
  }

  private final class Mailbox: Sendable {
    let waker: Waker
    let tickets = Mutex<[Int]>([])

    init() throws { waker = try Waker() }
  }

  /// Most work is over well within this, and is then as good as done on the spot: events that came together are handled
  /// together.
  private static let longestWait: DispatchTimeInterval = .microseconds(1500)
  /// Waiting for work on more bytes than this would only hold up other clients.
  private static let largestQuickInput = Int.kilobytes(16)

  private let loop: EventLoop
  private let mailbox: Mailbox
  private var completions: [Int: () -> Void] = [:]
  private var lastTicket = 0
  private var watch: Watch?

  package init(on loop: EventLoop) throws {
    self.loop = loop
    mailbox = try Mailbox()
    watch = Watch(mailbox.waker.descriptor, on: loop) { [weak self] _ in self?.collect() }
  }

  var isIdle: Bool { completions.isEmpty }

  /// If the work is quick and the loop's turn is not over, `completion` is called before this returns. The completions
  /// of one lane keep their order. `size` is that of the work's input, in bytes.
  package func run<Result: Sendable>(
    in lane: Lane, size: Int = 0, _ work: @escaping @Sendable () -> Result, then completion: @escaping (Result) -> Void
  ) {
    let isWorthWaitingFor = size <= Self.largestQuickInput && lane.isIdle && !loop.isTurnOver
    let (ticket, isDone) = start(work, in: lane, then: completion)
    if isWorthWaitingFor, isDone.wait(timeout: .now() + Self.longestWait) == .success { complete(ticket) }
  }

  /// The same, for work that waits for something else, and so is never quick.
  package func runSlowly<Result: Sendable>(
    in lane: Lane, _ work: @escaping @Sendable () -> Result, then completion: @escaping (Result) -> Void
  ) {
    _ = start(work, in: lane, then: completion)
  }

  /// For work that nobody waits for, and that needs no order.
  package func runAnywhere<Result: Sendable>(
    _ work: @escaping @Sendable () -> Result, then completion: @escaping (Result) -> Void
  ) {
    _ = start(work, on: .global(), then: completion)
  }

  private func start<Result: Sendable>(
    _ work: @escaping @Sendable () -> Result, in lane: Lane, then completion: @escaping (Result) -> Void
  ) -> (ticket: Int, isDone: DispatchSemaphore) {
    lane.openJobs += 1
    return start(work, on: lane.queue) { result in
      lane.openJobs -= 1
      completion(result)
    }
  }

  private func start<Result: Sendable>(
    _ work: @escaping @Sendable () -> Result, on queue: DispatchQueue, then completion: @escaping (Result) -> Void
  ) -> (ticket: Int, isDone: DispatchSemaphore) {
    let job = Job<Result>()
    lastTicket += 1
    completions[lastTicket] = { job.result.withLock { $0.take() }.map(completion) }
    queue.async { [mailbox, lastTicket] in
      job.result.withLock { [result = work()] in $0 = result }
      job.isDone.signal()
      mailbox.tickets.withLock { $0.append(lastTicket) }
      mailbox.waker.wake()
    }
    return (lastTicket, job.isDone)
  }

  private func collect() {
    mailbox.waker.reset()
    let tickets = mailbox.tickets.withLock { tickets in
      defer { tickets = [] }
      return tickets
    }
    for ticket in tickets { complete(ticket) }
  }

  private func complete(_ ticket: Int) { completions.removeValue(forKey: ticket)?() }
}
