import Navigation
import Support
import TreeFormats
import UITree

extension Dump {
  /// The front window of a running program, once two readings of it agree.
  package init(of app: AppName, environment: [String: String], options: DumpOptions) throws {
    do {
      let desktop = try Desktop(environment: environment)
      let cache = try WidgetCache(of: try desktop.find(app), on: desktop.bus)
      let (tree, omissions) = try cache.windowOnceReady(options.readiness) {
        try desktop.bus.wait(within: Timeout.retry) { false }
      }
      try self.init(page: tree, options: options, warnings: omissions)
    } catch {
      throw explain(error, of: "app")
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
        guard waited < Timeout.window else { throw Diagnostic("the app shows no window", remedy: "open one") }
        continue
      }
      try readWhole(window)
      focus = focusedWidget(in: window)
      let tree = WindowTree(from: self, marksFocus: true).tree(of: focusedPage ?? window)
      var reason = reasonUnready(window)
      if case .whenItSays(let text) = readiness {
        let cause = "within \(Timeout.response.inWholeSeconds), no label in the window came to hold"
        let absence = Diagnostic(cause, quoting: text, remedy: "read it without --wait-for, to see what it does say")
        reason = Screen(tree).says(text) ? nil : absence
      }
      if let reason, waited >= Timeout.response { throw reason }
      // A clock or a progress bar never rests.
      if reason == nil, tree == former || (former != nil && waited >= Timeout.settling) {
        return (tree, omissions(in: window))
      }
      former = tree
    }
  }
}
