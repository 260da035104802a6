import POSIX
import ScreenReader
import Support
import Synchronization
import TreeFormats

/// A browser that is being listened to, for an event loop. All that can block is done on a thread of its own, one job
/// after another, and between jobs that thread listens.
package final class Attachment {
  package struct Plan: Sendable {
    let source: BrowserSource
    let page: PageSource?
    package let isEager: Bool
    /// Whether it is found out where the browser has wrapped all text, and not only that of editors.
    package var readsDrawnLines: Bool = false

    /// With `page`, that is opened. Unless it `isEager`, there is news only when it is asked to catch up.
    package init(to source: BrowserSource, opening page: PageSource? = nil, isEager: Bool) {
      (self.source, self.page, self.isEager) = (source, page, isEager)
    }
  }

  private final class Shared: Sendable {
    let listener = Mutex<BrowserListener?>(nil)
    /// Ends the listening, for a job's sake.
    let jobBell: Bell
    let closingBell: Bell

    init() throws { (jobBell, closingBell) = (try Bell(), try Bell()) }
  }

  /// Is given what happens while no job is under way, and what `connect` finds.
  package var onEvents: (BrowserEvents) -> Void = { _ in }
  package private(set) var isConnected: Bool = false

  private let plan: Plan
  private let offload: Offload
  private let lane = Offload.Lane("browser")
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
      Result { try shared.listener.withLock { $0 = try plan.connect(cancellation: shared.closingBell.descriptor) } }
    } then: { [weak self] result in
      guard let self, !isClosed else { return }
      if case .failure(let fault) = result { return completion(fault) }
      isConnected = true
      completion(nil)
      listenIfIdle()
    }
  }

  package func catchUp(_ depth: Depth, findsPointed: Bool = false, then use: @escaping (BrowserEvents) -> Void) {
    perform({ try $0.catchUp(depth, findsPointed: findsPointed) }, then: use)
  }

  package func takePicture(then use: @escaping (Picture?) -> Void) {
    perform({ BrowserEvents(picture: $0.pictureOfView()) }, then: { use($0.picture) })
  }

  package func perform(_ action: Action) { perform { try $0.perform(action) } }

  package func goBack() { perform { try $0.goBack() } }

  /// Otherwise utter's own browser dismisses each that is not answered at once.
  package func leaveDialogsToListener() { perform { $0.leaveDialogsToListener() } }

  /// The screen reader has been given a screen from elsewhere.
  package func noteOtherScreen() { perform { $0.noteOtherScreen() } }

  /// Returns once the browser has been left as it was, or ended if it is utter's own.
  package func close() {
    (isClosed, isConnected) = (true, false)
    shared.closingBell.ring()
    shared.listener.withLock { $0 = nil }
  }

  private func perform(_ job: @escaping @Sendable (BrowserListener) throws -> Void) {
    let jobWithoutNews = { @Sendable (listener: BrowserListener) in
      try job(listener)
      return BrowserEvents()
    }
    perform(jobWithoutNews) { [weak self] in self?.onEvents($0) }
  }

  private func perform(
    _ job: @escaping @Sendable (BrowserListener) throws -> BrowserEvents, then use: @escaping (BrowserEvents) -> Void
  ) {
    guard isConnected else { return use(BrowserEvents()) }
    if !lane.isIdle { shared.jobBell.ring() }
    offload.runSlowly(in: lane) { [shared] in
      shared.listener.withLock { listener in
        do {
          return try listener.map(job) ?? BrowserEvents()
        } catch {
          listener = nil
          return BrowserEvents(end: error as? Unavailable ?? .browserHasGone)
        }
      }
    } then: { [weak self] news in
      guard let self, !isClosed else { return }
      if news.end != nil { isConnected = false }
      use(news)
      listenIfIdle()
    }
  }

  private func listenIfIdle() {
    guard isConnected, lane.isIdle else { return }
    shared.jobBell.silence()
    let listen = { @Sendable [bell = shared.jobBell] (listener: BrowserListener) in
      try listener.listen(until: bell.descriptor)
    }
    perform(listen) { [weak self] in self?.onEvents($0) }
  }
}

extension Attachment.Plan {
  fileprivate func connect(cancellation: Descriptor) throws -> sending BrowserListener {
    do {
      return try BrowserListener(
        to: source, opening: try page?.url(), isEager: isEager, readsDrawnLines: readsDrawnLines,
        cancellation: cancellation)
    } catch let fault where !(fault is Unavailable) {
      let diagnostic = (fault as? DevTools.Failure).map(Diagnostic.init) ?? Diagnostic(fault)
      throw page.map { diagnostic.in($0.name) } ?? diagnostic
    }
  }
}
