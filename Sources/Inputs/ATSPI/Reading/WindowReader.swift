import Navigation
import Support
import TreeFormats
import UITree

extension WidgetCache {
  /// The window that a listener would be in: the active one, a modal one, the last that was in front, or the first.
  func frontWindow(after former: Reference? = nil) throws -> Reference? {
    let windows = try ask([root.children])[0].references
    let shown = zip(windows, try ask(windows.map(\.states)).map(WidgetStates.init)).filter {
      $1[isGTK4 ? .visible : .showing]
    }
    let front =
      shown.last { $1[.modal] } ?? shown.first { $1[.active] } ?? shown.first { $0.0 == former } ?? shown.first
    return front?.0
  }

  /// The widget of a window that says that it has the focus. A table and its cell can both say so.
  func focusedWidget(in window: Reference) -> Reference? {
    descendants(of: window).last { self[$0]?.states[.focused] == true }
  }

  /// The page that has the focus. A listener stays inside it, as a reader's cursor does.
  var focusedPage: Reference? { focus.flatMap { lineage(of: $0).last { self[$0]?.role == .documentWeb } } }

  /// Reads all that a window shows, afresh.
  func readWhole(_ window: Reference) throws {
    try read([window] + descendants(of: window))
    try readLineage(of: window)
    try readBeneath(window)
    try readRelations(of: descendants(of: window))
  }

  /// Why a window's tree is not all of it.
  func omissions(in window: Reference) -> [Diagnostic] {
    descendants(of: window).contains { self[$0]?.isTooLarge == true && isShown($0) } ? [.widgetTooLarge] : []
  }

  /// Why it is too soon to judge a window.
  func reasonUnready(_ window: Reference) -> Diagnostic? {
    let isLoading = descendants(of: window).contains {
      self[$0]?.role == .documentWeb && self[$0]?.states[.busy] == true
    }
    return isLoading
      ? Diagnostic("the window's page is still loading", remedy: "name a text of it with --wait-for") : nil
  }
}

extension Dump {
  /// The front window of a running program, once two readings of it agree.
  package init(of app: AppName, environment: [String: String], options: DumpOptions) throws {
    do {
      let desktop = try Desktop(environment: environment)
      let cache = try WidgetCache(of: try desktop.find(app), on: desktop.bus)
      let (tree, omissions) = try cache.windowOnceReady(options.readiness) {
        try desktop.bus.wait(within: Patience.retry) { false }
      }
      try self.init(page: tree, options: options, warnings: omissions)
    } catch WidgetCache.Failure.silence {
      throw Diagnostic.notAnswering
    } catch is WidgetCache.Failure, is Bus.Ended {
      throw Unavailable.hasGone("app")
    }
  }
}

extension WidgetCache {
  fileprivate func windowOnceReady(_ readiness: DumpOptions.Readiness, pause: () throws -> Void) throws -> (
    Tree, [Diagnostic]
  ) {
    let start = Instant.now
    var former: Tree?
    while true {
      let waited = Instant.now - start
      defer { try? pause() }
      guard let window = try frontWindow() else {
        guard waited < Patience.window else { throw Diagnostic("the app shows no window", remedy: "open one") }
        continue
      }
      try readWhole(window)
      focus = focusedWidget(in: window)
      let tree = WindowTree(from: self, marksFocus: true).tree(of: focusedPage ?? window)
      var reason = reasonUnready(window)
      if case .whenItSays(let text) = readiness {
        let cause = "within \(Patience.response.inWholeSeconds), no label in the window came to hold"
        let absence = Diagnostic(cause, quoting: text, remedy: "read it without --wait-for, to see what it does say")
        reason = Screen(tree).says(text) ? nil : absence
      }
      if let reason, waited >= Patience.response { throw reason }
      // A clock or a progress bar never rests.
      if reason == nil, tree == former || (former != nil && waited >= Patience.settling) {
        return (tree, omissions(in: window))
      }
      former = tree
    }
  }
}

extension Diagnostic {
  fileprivate static let widgetTooLarge = Diagnostic(
    "a widget has more than \(Widget.mostChildren) children or \(Widget.mostCharacters) characters, and was not read whole",
    remedy: "show less in it for the test")
}
