import Documents
import Navigation
import Support
import Synchronization
import TreeFormats
import UITree

/// Reads pages as screens, one at a time. Its own browser is started for the first, and ends with `close`.
package final class PageLoader: Sendable {
  private let environment: [String: String]
  private let takesScreenshots: Bool
  private let own = Mutex<Tabs?>(nil)

  package init(environment: [String: String], takesScreenshots: Bool = false) {
    self.environment = environment
    self.takesScreenshots = takesScreenshots
  }

  /// The Chromium that would be tried first.
  package var program: String { get throws { try OwnBrowser.programs(in: environment)[0] } }

  package func close() { own.withLock { $0 = nil } }

  package func load(_ source: PageSource, options: DumpOptions) throws -> Dump {
    try reading(source.name) {
      do {
        if case .shown(let address) = source { return try read(pageShownAt: address, options) }
        return try load(try source.url() ?? "", options)
      } catch let failure as DevTools.Failure {
        throw Diagnostic(failure)
      }
    }
  }

  private func load(_ url: String, _ options: DumpOptions) throws -> Dump {
    try own.withLock { kept in
      // The browser is kept only if all goes well, since a page that hangs could hold up the next.
      let tabs = try kept.take() ?? Tabs(of: .own(environment: environment), isEager: false)
      let (tab, context) = try tabs.open(url)
      let dump = try read(tab, options)
      tabs.devTools.tell("Target.disposeBrowserContext", ["browserContextId": context])
      tabs.devTools.dropOpenQuestions()
      kept = tabs
      return dump
    }
  }

  private func read(pageShownAt address: BrowserAddress, _ options: DumpOptions) throws -> Dump {
    let tabs = try Tabs(of: .running(address), isEager: false)
    defer { tabs.leave() }
    guard let tab = try tabs.shownTab() else { throw Diagnostic("the browser has no page open", remedy: "open one") }
    _ = try tab.waitUntilLoaded()
    return try read(tab, options)
  }

  private func read(_ tab: Tab, _ options: DumpOptions) throws -> Dump {
    do {
      let (page, warnings) = try PageReadiness(tab: tab, options: options).captureOnceReady()
      var dump = try Dump(page: page, options: options, warnings: warnings)
      dump.screenshot = takesScreenshots ? page.root.node.frame.flatMap { try? tab.screenshot(of: $0) } : nil
      return dump
    } catch let failure as DevTools.Failure {
      throw tab.explain(failure)
    }
  }
}
