import Listening
import Navigation
import POSIX
import ScreenReader
import Support
import TreeFormats
import UITree

/// Follows whichever tab of a browser is in use.
final class BrowserListener: Listener {
  /// A page that animates reports changes without end.
  private static let timeBetweenChanges: Duration = .milliseconds(50)
  /// Releasing the script's objects after every look would keep the browser busy just as speech is starting.
  private static let looksBetweenReleases = 100

  private let tabs: Tabs
  /// True if changes are reported as they happen. Otherwise the page is read only in `catchUp`, so that the result does
  /// not depend on the machine's speed.
  private let isEager: Bool
  private let readsDrawnLines: Bool
  private let hasKeypad: Bool
  /// The last tab is the one in front.
  private var tabsByUse: [Tab] = []
  private var page: PageFollower?
  private var journal = Journal()
  private var lastLook = Instant.now
  private var lookCount = 0

  /// Opens `url`, if there is one. Once `cancellation` is readable, nothing is waited for.
  init(to source: BrowserSource, opening url: String?, by plan: Attachment.Plan, cancellation: Descriptor) throws {
    (isEager, readsDrawnLines, hasKeypad) = (plan.isEager, plan.readsDrawnLines, plan.keypad != nil)
    tabs = try Tabs(of: source, isEager: isEager, keypad: plan.keypad, cancellation: cancellation)
    tabs.onEvent = { [unowned self] in take($0, in: $1) }
    let opened = try url.map(tabs.open)
    if let opened { try settle(opened.tab) }
    if let tab = try opened?.tab ?? tabs.shownTab(), tabsByUse.isEmpty { take(.shown, in: tab) }
  }

  deinit {
    tabs.onEvent = { _, _ in }
    tabs.leave()
  }

  func listen(until waker: Descriptor) throws -> EventBatch {
    let wakingTime = timeOfNextLook
    try tabs.devTools.wait(within: wakingTime.map { $0 - .now }, orFor: waker) {
      isEager && (journal.hasEvents || timeOfNextLook != wakingTime)
    }
    let isLookDue = timeOfNextLook.map { $0 <= .now } ?? false
    guard isLookDue else { return isEager ? takeBatch(adding: []) : EventBatch() }
    front?.stopWaiting()
    return takeBatch(adding: try look(.changes, retriesAfterLoad: false))
  }

  func catchUp(_ depth: Depth, findsPointed: Bool) throws -> EventBatch {
    guard depth > .reports || journal.isLookDue || page == nil else { return takeBatch(adding: []) }
    try tabs.flush()
    // A tab that has just been opened may be about to come to the front.
    let isNewTabLoading = tabs.all.contains { $0.documentCount == 0 && $0.endOfWait(allowing: Timeout.load) != nil }
    for tab in tabs.all where tab === front || tab.documentCount == 0 {
      if let warning = try tab.waitUntilLoaded() { journal.add(.fault(warning)) }
    }
    // A new tab reports that it is shown only just after its load has ended.
    if isNewTabLoading { try tabs.flush() }
    if let warning = try front?.waitUntilLoaded() { journal.add(.fault(warning)) }
    if depth >= .screen { try dismissUnansweredQuestion() }
    let reasonUnready = depth >= .readiness ? front?.requests?.reasonUnready : nil
    let found = try look(depth, retriesAfterLoad: true)
    if let fault = front.flatMap({ reasonUnheard($0, at: depth) }) { journal.add(.fault(fault)) }
    let tree = depth == .whole ? try wholePage() : nil
    let pointed = findsPointed ? try? page?.pointedElement() : nil
    var batch = takeBatch(adding: found)
    (batch.page, batch.reasonUnready, batch.pointed) = (tree, reasonUnready, pointed)
    (batch.pendingRequest, batch.lacksPage) = (front?.requests?.pendingAnswer, front == nil)
    return batch
  }

  /// With a dialog of the browser's in the way, an activation or Enter accepts that, and Escape cancels it.
  func perform(_ action: Action) throws {
    guard let tab = front else { return }
    guard !tab.showsDialog else { return action.answerToDialog.map(tab.answerDialog(accepting:)) ?? () }
    do {
      switch action {
      case .activate(let node, let isAtCursor):
        noteUse(of: tab)
        guard try page?.activate(node, isAtCursor: isAtCursor) != true else { return try tab.waitForNextFrame() }
        journal.add(.fault(Diagnostic("there is nothing on the page to activate there", remedy: "move to a control")))
      case .follow(let place, let dropsFocus): page?.follow(to: place, dropsFocus: dropsFocus)
      case .press(let key, let place):
        noteUse(of: tab)
        if let place { page?.startTab(at: place, isForward: !key.modifiers[.shift]) }
        try press(key, in: tab)
      case .pressMovingCaret(let key, let steps): try press(key, in: tab, caretSteps: steps)
      }
    } catch let failure as DevTools.Failure {
      // A key can open a dialog or lead to another page, and either cuts its answer short.
      if !failure.isForPageThatHasLeft { journal.add(.fault(tab.explain(failure))) }
    }
  }

  /// If a dialog of the browser's is open, this cancels it instead.
  func goBack() throws {
    guard let tab = front else { return }
    guard !tab.showsDialog else { return tab.answerDialog(accepting: false) }
    noteUse(of: tab)
    if (try? tab.goBack()) != true { journal.add(.fault(Diagnostic("there is no earlier page").harmless)) }
  }

  func screenshotOfView() -> PageScreenshot? { try? front?.screenshotOfView() }

  func leaveDialogsToListener() { tabs.heldDialogs = .all }

  func noteOtherScreen() { page?.isDisplaced = true }

  private var front: Tab? { tabsByUse.last ?? tabs.all.last }

  private func press(_ key: Keystroke, in tab: Tab, caretSteps: Int = 0) throws {
    let press = { try tab.press(key, caretSteps: caretSteps) }
    try hasKeypad ? tab.bypassingKeypad(press) : press()
    try tab.waitForNextFrame()
  }

  private func wholePage() throws -> Tree? {
    guard let tab = front, tab.isReachable else { return nil }
    do {
      return try tab.retryingAfterLoad(tab.wholeTree)
    } catch let failure as DevTools.Failure {
      journal.add(.fault(tab.explain(failure)))
    } catch let fault as Diagnostic {
      journal.add(.fault(fault))
    }
    return nil
  }

  /// For a page that utter has opened. A listener does not wait for its requests.
  private func settle(_ tab: Tab) throws {
    _ = try tab.waitUntilStill(deadline: .now + Timeout.loadAloud)
    try tab.requireArrival()
    for failure in tab.requests?.otherFailures ?? [] { journal.add(.fault(failure)) }
    tabs.heldDialogs = .questions
    guard isEager else { return }
    tab.requests = nil
    for session in tab.sessions + tab.workerSessions { tabs.devTools.tell("Network.disable", in: session) }
  }

  /// In utter's own browser, a listener who goes on without answering a question has said no.
  private func dismissUnansweredQuestion() throws {
    guard let tab = front, tab.showsDialog, tab.heldDialogs == .questions else { return }
    tab.answerDialog(accepting: false)
    try tabs.devTools.wait(within: Timeout.answer) { !tab.showsDialog }
  }

  /// Why a look has not found all that there is. It is told at every catch-up, for as long as it holds.
  private func reasonUnheard(_ tab: Tab, at depth: Depth) -> Diagnostic? {
    if tab.hasCrashed { return .crashed }
    if tab.sessionsByFrame.values.contains(where: tabs.devTools.isLate) { return .frameNotAnswering }
    let hasOldScreen = !tab.isReachable || page?.follows(tab) != true
    return depth >= .screen && hasOldScreen ? tab.explain(.interrupted) : nil
  }

  private var timeOfNextLook: Instant? {
    guard isEager, journal.isLookDue else { return nil }
    if let front, !front.isReachable, !front.hasCrashed { return nil }
    if let front, case .underWay = front.loading { return front.endOfWait(allowing: Timeout.loadAloud) }
    let isNewPage = front.map { page?.follows($0) != true } ?? true
    return journal.isLookUrgent || isNewPage ? lastLook : lastLook + Self.timeBetweenChanges
  }

  private func take(_ event: PageEvent, in tab: Tab) {
    let formerFront = front
    if event.isUse, tab !== tabsByUse.last { tabsByUse = tabsByUse.filter { $0 !== tab } + [tab] }
    tabsByUse.removeAll(where: \.isClosed)
    if front !== formerFront || (tab.isClosed && page?.follows(tab) == true) { journal.add(.shown) }
    guard tab === front else { return }
    if case .used = event { noteUse(of: tab) }
    journal.add(event)
  }

  private func noteUse(of tab: Tab) {
    tab.requests?.noteUse()
    if tab.addressChange == .untitled { tab.addressChange = .none }
    if isEager, case .underWay = tab.loading { tab.stopWaiting() }
  }

  private func look(_ depth: Depth, retriesAfterLoad: Bool) throws -> [Event] {
    journal.beginLook()
    tabs.acknowledgeReports()
    defer { endLook() }
    guard let tab = front, !tab.hasCrashed else { return page.take() == nil ? [] : [.tree(.empty)] }
    guard tab.isReachable else { return [] }
    do {
      let look = { [self] in
        let follower =
          page.flatMap { $0.follows(tab) ? $0 : nil }
          ?? PageFollower(of: tab, isEager: isEager, readsDrawnLines: readsDrawnLines)
        return (events: try follower.look(depth), follower: follower)
      }
      let found = retriesAfterLoad ? try tab.retryingAfterLoad(look) : try look()
      page = found.follower
      return found.events
    } catch let failure as DevTools.Failure where failure.isForPageThatHasLeft {
      journal.add(.changed)
    } catch let failure as DevTools.Failure {
      journal.add(.fault(tab.explain(failure)))
    } catch let fault as Diagnostic {
      journal.add(.fault(fault))
    }
    return []
  }

  private func endLook() {
    lastLook = .now
    lookCount += 1
    guard lookCount.isMultiple(of: Self.looksBetweenReleases) else { return }
    for tab in tabs.all { for session in tab.sessions { _ = tab.releaseObjects(in: session) } }
  }

  private func takeBatch(adding found: [Event]) -> EventBatch {
    // More may come while the frames are asked about, and that waits for the next time.
    let taken = journal
    journal = taken.emptied
    let hiddenFrames = taken.framesWithMessages.filter { front?.hides(frame: $0) == true }
    if taken.hasEvents { tabs.acknowledgeReports() }
    tabs.devTools.dropOpenQuestions()
    return taken.batch(adding: found, without: hiddenFrames)
  }
}

extension Attachment.Plan {
  /// Opens `page`, if there is one.
  package init(to source: BrowserSource, opening page: PageSource? = nil, isEager: Bool) {
    self.init(noun: "browser", isEager: isEager) { plan, cancellation in
      do {
        return try BrowserListener(to: source, opening: try page?.url(), by: plan, cancellation: cancellation)
      } catch let fault where !(fault is Unavailable) {
        let diagnostic = (fault as? DevTools.Failure).map(Diagnostic.init) ?? Diagnostic(fault)
        throw page.map { diagnostic.in($0.name) } ?? diagnostic
      }
    }
  }
}

extension Action {
  fileprivate var answerToDialog: Bool? {
    switch self {
    case .activate: true
    case .press(let key, _) where key.name == .enter || key.name == .space: true
    case .press(let key, _) where key.name == .escape: false
    case .press, .follow, .pressMovingCaret: nil
    }
  }
}

extension DevTools.Failure {
  /// A page that goes into the back-forward cache loses its contexts a moment before the browser says so.
  fileprivate var isForPageThatHasLeft: Bool {
    switch self {
    case .interrupted: true
    case .refused(let reason):
      [
        "Cannot find context", "uniqueContextId not found", "Execution context was destroyed",
        "Inspected target navigated",
      ].contains(where: reason.hasPrefix)
    case .unanswered, .tooLarge: false
    }
  }
}
