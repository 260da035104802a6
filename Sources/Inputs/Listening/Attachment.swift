import Navigation
import POSIX
import ScreenReader
import Support
import Synchronization
import TreeFormats

/// A live source that is being listened to, for an event loop. All that can block is done on a thread of its own, one job
/// after another, and between jobs that thread listens.
package final class Attachment {
  package struct Plan: Sendable {
    /// Once `cancellation` is readable, the listener is to wait for nothing.
    package typealias Connect = @Sendable (Plan, _ cancellation: Descriptor) throws -> sending any Listener

    /// What messages call the source: "browser", "app" or "desktop".
    package let noun: String
    /// True if events are reported as they happen. Otherwise they come only from `catchUp`.
    package let isEager: Bool
    /// True to find where the source has wrapped all text, and not only that of editors.
    package var readsDrawnLines: Bool = false
    /// For a kiosk, the keys that are kept from the source.
    package var keypad: [Keystroke]?
    fileprivate let connect: Connect

    package init(noun: String, isEager: Bool, connect: @escaping Connect) {
      (self.noun, self.isEager, self.connect) = (noun, isEager, connect)
    }
  }

  private final class Shared: Sendable {
    let listener = Mutex<(any Listener)?>(nil)
    /// Interrupts `listen`, so that a job can run.
    let jobWaker: Waker
    let closingWaker: Waker

    init() throws { (jobWaker, closingWaker) = (try Waker(), try Waker()) }
  }

  /// Is given what happens while no job is under way, and what `connect` finds.
  package var onEvents: (EventBatch) -> Void = { _ in }
  package private(set) var isConnected: Bool = false

  private let plan: Plan
  private let offload: Offload
  private let lane = Offload.Lane("source")
  private let shared: Shared
  private var isClosed = false

  package init(_ plan: Plan, on loop: EventLoop) throws {
    self.plan = plan
    offload = try Offload(on: loop)
    shared = try Shared()
  }

  /// `completion` is given the fault, if there is one.
  package func connect(then completion: @escaping ((any Error)?) -> Void) {
    offload.runSlowly(in: lane) { [shared, plan] in
      Result { try shared.listener.withLock { $0 = try plan.connect(plan, shared.closingWaker.descriptor) } }
    } then: { [weak self] result in
      guard let self, !isClosed else { return }
      if case .failure(let fault) = result { return completion(fault) }
      isConnected = true
      completion(nil)
      listenIfIdle()
    }
  }

  package func catchUp(_ depth: Depth, findsPointed: Bool = false, then use: @escaping (EventBatch) -> Void) {
    perform({ try $0.catchUp(depth, findsPointed: findsPointed) }, then: use)
  }

  package func takeScreenshot(then use: @escaping (PageScreenshot?) -> Void) {
    let take = { @Sendable (listener: any Listener) in
      var batch = EventBatch()
      batch.screenshot = listener.screenshotOfView()
      return batch
    }
    perform(take) { use($0.screenshot) }
  }

  package func perform(_ action: Action) { perform { try $0.perform(action) } }

  package func goBack() { perform { try $0.goBack() } }

  package func leaveDialogsToListener() { perform { $0.leaveDialogsToListener() } }

  package func noteOtherScreen() { perform { $0.noteOtherScreen() } }

  /// Returns once the source has been left as it was, or ended if it is utter's own.
  package func close() {
    (isClosed, isConnected) = (true, false)
    shared.closingWaker.wake()
    shared.listener.withLock { $0 = nil }
  }

  private func perform(_ job: @escaping @Sendable (any Listener) throws -> Void) {
    let jobWithoutEvents = { @Sendable (listener: any Listener) in
      try job(listener)
      return EventBatch()
    }
    perform(jobWithoutEvents) { [weak self] in self?.onEvents($0) }
  }

  private func perform(
    _ job: @escaping @Sendable (any Listener) throws -> EventBatch, then use: @escaping (EventBatch) -> Void
  ) {
    guard isConnected else { return use(EventBatch()) }
    if !lane.isIdle { shared.jobWaker.wake() }
    offload.runSlowly(in: lane) { [shared, plan] in
      shared.listener.withLock { listener in
        do {
          return try listener.map(job) ?? EventBatch()
        } catch {
          listener = nil
          var batch = EventBatch()
          batch.end = error as? Unavailable ?? .hasGone(plan.noun)
          return batch
        }
      }
    } then: { [weak self] batch in
      guard let self, !isClosed else { return }
      if batch.end != nil { isConnected = false }
      use(batch)
      listenIfIdle()
    }
  }

  private func listenIfIdle() {
    guard isConnected, lane.isIdle else { return }
    shared.jobWaker.reset()
    let listen = { @Sendable [waker = shared.jobWaker] (listener: any Listener) in
      try listener.listen(until: waker.descriptor)
    }
    perform(listen) { [weak self] in self?.onEvents($0) }
  }
}

extension Unavailable {
  package static func hasGone(_ noun: String) -> Unavailable {
    Unavailable("the \(noun) has gone", remedy: "start it again")
  }
}
