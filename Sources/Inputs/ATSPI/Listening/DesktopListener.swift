import Listening
import Navigation
import POSIX
import ScreenReader
import Support
import TreeFormats

/// Follows one program, or whichever has the focus.
final class DesktopListener: Listener {
  /// A progress bar reports changes without end.
  private static let timeBetweenChanges: Duration = .milliseconds(50)
  /// Toolkits tell of a new window and its focus in different orders, and of the item that a menu leaves before the next.
  private static let burst: Duration = .milliseconds(25)
  private static let mostAnnouncements = 100
  /// How long a key has to show its first effect. Nearly every key has one, which a busy machine may be slow to show.
  private static let timeToReact = (page: Duration.milliseconds(600), toolkit: Duration.milliseconds(300))
  /// How long a program must then send no signal. docs/desktop.md states these for users.
  private static let quietAfterKey = (
    slow: Duration.milliseconds(350), page: Duration.milliseconds(120), toolkit: Duration.milliseconds(25)
  )
  /// An animation in another widget never ends, so the wait is limited to this many quiet periods.
  private static let mostQuietPeriods = 4

  private let desktop: Desktop
  private let isEager: Bool
  private let staysWithOneApp: Bool
  private var app: AppFollower?
  /// Another program that has taken the focus, and what it has told of that.
  private var successor: (root: Reference, changes: Changes)?
  private var announcements: [Event] = []
  private var faults: [Diagnostic] = []
  private var hasEnded = false
  private var lastLook = Instant.now
  private var lastSignal = Instant.now
  private var startOfBurst: Instant?

  init(to name: AppName?, environment: [String: String], isEager: Bool, cancellation: Descriptor) throws {
    desktop = try Desktop(environment: environment, cancellation: cancellation)
    (self.isEager, staysWithOneApp) = (isEager, name != nil)
    try desktop.subscribe()
    if let root = try name.map(desktop.find) ?? desktop.activeProgram() {
      successor = (root, Changes(haveWindowsChanged: true))
    }
    desktop.bus.onSignal = { [unowned self] in take($0) }
    guard staysWithOneApp else { return }
    try changeApp()
    guard let app else { throw Diagnostic.notAnswering }
    try app.awaitKeyboard(on: desktop.bus)
    try settle(isSlow: false)
  }

  func listen(until waker: Descriptor) throws -> EventBatch {
    let wakingTime = timeOfNextLook
    let readsOn = isEager && app?.isWhole == false && wakingTime == nil && faults.isEmpty
    try desktop.bus.wait(within: readsOn ? .zero : wakingTime.map { $0 - .now }, orFor: waker) {
      hasEnded || (isEager && (!announcements.isEmpty || timeOfNextLook != wakingTime))
    }
    if timeOfNextLook.map({ $0 <= .now }) == true || hasEnded {
      return takeBatch(adding: try look(wholly: staysWithOneApp))
    }
    if readsOn { try attempt { try app?.readOn() } }
    return isEager ? takeBatch(adding: []) : EventBatch()
  }

  func catchUp(_ depth: Depth, findsPointed: Bool) throws -> EventBatch {
    guard depth > .reports || app?.changes.isEmpty == false || successor != nil else { return takeBatch(adding: []) }
    // Signals come in order with answers, so after one there are none on their way.
    let answers = try attempt { try app.map { try $0.cache.ask([$0.cache.root.states]) } }
    let found = answers == nil ? [] : try look(wholly: staysWithOneApp || depth >= .screen, refreshing: depth == .whole)
    var batch = takeBatch(adding: found)
    batch.lacksPage = app?.window == nil
    guard depth >= .readiness, let app, let window = app.window else { return batch }
    batch.reasonUnready = app.cache.reasonUnready(window)
    guard depth == .whole else { return batch }
    batch.faults += app.cache.omissions(in: window)
    batch.page = WindowTree(from: app.cache, marksFocus: true).tree(of: app.page ?? window)
    return batch
  }

  func perform(_ action: Action) throws { try attempt { try app?.perform(action, settle: settle) } }

  func goBack() throws { try perform(.press(Keystroke(.left, with: [.alt]))) }

  /// AT-SPI has no pictures, and a program's dialogs are windows like any other.
  func screenshotOfView() -> PageScreenshot? { nil }
  func leaveDialogsToListener() {}

  func noteOtherScreen() { app?.isDisplaced = true }

  private var timeOfNextLook: Instant? {
    guard isEager, let changes = successor?.changes ?? app?.changes, !changes.isEmpty else { return nil }
    if let startOfBurst { return startOfBurst + Self.burst }
    let focus = app?.cache.focus
    let isOfFocusedField = focus.map(changes.widgets.contains) == true && app?.cache[focus]?.caret != nil
    return changes.isUrgent || isOfFocusedField ? lastLook : lastLook + Self.timeBetweenChanges
  }

  private func take(_ signal: Signal) {
    guard let change = Change(signal) else { return }
    let owner = signal.source.owner
    let isFromApp = owner == app?.cache.root.owner || app?.cache[signal.source] != nil
    switch change {
    case .exit(let name):
      if name == app?.cache.root.owner { hasEnded = true }
      return
    case .announcement(let announcement) where isFromApp || !staysWithOneApp:
      guard announcements.count < Self.mostAnnouncements else { return note(.tooTalkative) }
      announcements.append(.announcement(announcement))
    case .windowActivated where isFromApp || !staysWithOneApp, .windows where isFromApp,
      .selected(_, false) where isFromApp:
      startOfBurst = startOfBurst ?? .now
    default: break
    }
    if isFromApp, let app {
      lastSignal = .now
      if case .windowActivated = change { successor = nil }
      return app.changes.add(change) { app.cache[$0] != nil }
    }
    guard !staysWithOneApp else { return }
    if case .windowActivated = change, successor?.root.owner != owner { successor = (.root(of: owner), Changes()) }
    if successor?.root.owner == owner { successor?.changes.add(change) { _ in false } }
  }

  private func changeApp() throws {
    guard let next = successor else { return }
    // A program that hangs must not keep the next from being heard.
    let isCancelled = { [unowned self] in successor.map { $0.root.owner != next.root.owner } == true }
    app = nil
    defer { if successor?.root == next.root { successor = nil } }
    try attempt { app = AppFollower(try WidgetCache(of: next.root, on: desktop.bus, isCancelled: isCancelled)) }
    if successor?.root == next.root { app?.changes = successor?.changes ?? next.changes }
  }

  private func look(wholly: Bool, refreshing: Bool = false) throws -> [Event] {
    startOfBurst = nil
    defer { lastLook = .now }
    let hasLostApp = hasEnded
    if hasEnded { try loseApp() }
    try changeApp()
    return try attempt { try app?.look(wholly: wholly, refreshing: refreshing) }.flatMap(\.self)
      ?? (hasLostApp ? [.tree(.empty)] : [])
  }

  /// Waits for what a key or an action brings about. `isSlow` allows for a button's animation or a new window.
  private func settle(isSlow: Bool) throws {
    guard let app, !isEager || app.expected != nil else { return }
    let isPage = app.cache[app.cache.focus]?.isMarkup == true
    let quiet = isSlow ? Self.quietAfterKey.slow : isPage ? Self.quietAfterKey.page : Self.quietAfterKey.toolkit
    let (start, deadline) = (Instant.now, Instant.now + Timeout.settling)
    try desktop.bus.wait(within: isPage ? Self.timeToReact.page : Self.timeToReact.toolkit) { lastSignal > start }
    while Instant.now < deadline, !hasEnded {
      _ = try app.cache.ask([app.cache.root.states])
      let lastActivity = max(lastSignal, start)
      let left = lastActivity + quiet - .now
      guard left > .zero else { break }
      try desktop.bus.wait(within: left) { false }
      if Instant.now - start > quiet * Self.mostQuietPeriods { break }
    }
    if app.changes.haveWindowsChanged { try app.awaitKeyboard(on: desktop.bus) }
  }

  /// Notes a program's failure as a fault. Throws only if the bus, or the one program that was named, has gone.
  @discardableResult
  private func attempt<Result>(_ work: () throws -> Result) throws -> Result? {
    do {
      return try work()
    } catch WidgetCache.Failure.silence {
      if successor == nil || app == nil { note(.notAnswering) }
      app?.giveUpReading()
    } catch WidgetCache.Failure.absence {
      try loseApp()
    } catch let fault as Diagnostic {
      note(fault)
    }
    return nil
  }

  private func loseApp() throws {
    if staysWithOneApp { throw Unavailable.hasGone("app") }
    (app, hasEnded) = (nil, false)
  }

  private func note(_ fault: Diagnostic) { if !faults.contains(fault) { faults.append(fault) } }

  private func takeBatch(adding found: [Event]) -> EventBatch {
    defer { (announcements, faults) = ([], []) }
    return EventBatch(events: found + announcements, faults: faults)
  }
}

extension Desktop {
  /// The root of the program whose window has the keyboard. One that hangs is passed over.
  fileprivate func activeProgram() throws -> Reference? {
    let windows = try bus.ask(try roots().map(\.children), timeout: Timeout.brief).flatMap(\.references)
    let states = try bus.ask(windows.map(\.states), timeout: Timeout.brief)
    return zip(windows, states).first { WidgetStates($1)[.active] }.map { .root(of: $0.0.owner) }
  }
}

extension Attachment.Plan {
  package init(to app: AppName, environment: [String: String], isEager: Bool) {
    self.init(noun: "app", app: app, environment: environment, isEager: isEager)
  }

  /// For whichever program has the focus.
  package init(toDesktopIn environment: [String: String]) {
    self.init(noun: "desktop", app: nil, environment: environment, isEager: true)
  }

  private init(noun: String, app: AppName?, environment: [String: String], isEager: Bool) {
    self.init(noun: noun, isEager: isEager) { plan, cancellation in
      do {
        return try DesktopListener(to: app, environment: environment, isEager: plan.isEager, cancellation: cancellation)
      } catch {
        throw explain(error, of: plan.noun)
      }
    }
  }
}

extension Diagnostic {
  fileprivate static let tooTalkative = Diagnostic(
    "the app announced too much at once, and some of it was not heard", remedy: "catch up with it more often")
}
