import Documents
import Support
import Synchronization
import TreeFormats
import UITree

/// Reads pages as screens, one at a time. Its own browser is started for the first, and ends with `close`.
package final class PageLoader: Sendable {
  /// Of a screenshot, in pixels.
  private static let tallestPicture: Double = 16_000
  private static let pictureQuality = 70

  private let environment: [String: String]
  private let takesScreenshots: Bool
  private let awaitedText: String?
  private let own = Mutex<Tabs?>(nil)

  /// With `awaitedText`, a page is read only once it says that.
  package init(environment: [String: String], takesScreenshots: Bool = false, awaitedText: String? = nil) {
    self.environment = environment
    self.takesScreenshots = takesScreenshots
    self.awaitedText = awaitedText
  }

  /// The Chromium that it would start.
  package var program: String { get throws { try OwnBrowser.program(in: environment) } }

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
      // It is kept only if all goes well, since a page that hangs could hold up the next.
      let tabs = try kept.take() ?? Tabs(of: .own(environment: environment), isEager: false)
      let (tab, context, warnings) = try tabs.open(url)
      let dump = try read(tab, options, warnings: warnings)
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
    return try read(tab, options, warnings: try tab.waitUntilLoaded().map { [$0] } ?? [])
  }

  private func read(_ tab: Tab, _ options: DumpOptions, warnings: [Diagnostic]) throws -> Dump {
    do {
      let warnings = warnings + (try awaitedText.map { try waitUntil(tab, says: $0) } ?? [])
      let page = try capture(tab)
      var dump = try Dump(page: page, options: options, warnings: warnings)
      dump.screenshot = takesScreenshots ? page.tree.root.frame.flatMap { screenshot(of: tab, in: $0) } : nil
      return dump
    } catch let failure as DevTools.Failure {
      throw tab.explain(failure)
    }
  }

  private func capture(_ tab: Tab) throws -> PageCapture {
    try tab.persistently {
      // A page that is stuck is found out sooner by a small question.
      _ = try tab.survey()
      return try tab.capture(withBounds: true)
    }
  }

  /// And then until it is still again.
  private func waitUntil(_ tab: Tab, says text: String) throws -> [Diagnostic] {
    let deadline = Instant.now + Patience.response
    let wanted = text.lowercased()
    var isSaid = false
    while true {
      try capture(tab).tree.root.forEachNode {
        isSaid = isSaid || $0.label?.shown.lowercased().contains(wanted) == true
      }
      let warning = try tab.waitUntilStill()
      if isSaid { return warning.map { [$0] } ?? [] }
      guard Instant.now < deadline else {
        let cause = "within \(Patience.response.inWholeSeconds), no label on the page came to hold"
        throw Diagnostic(cause, quoting: text, remedy: "read it without --wait-for, to see what it does say")
      }
    }
  }

  /// A JPEG, in base 64.
  private func screenshot(of tab: Tab, in bounds: Frame) -> String? {
    let clip: JSON = [
      "x": .integer(0), "y": .integer(0), "width": .number(bounds.width),
      "height": .number(min(bounds.height, Self.tallestPicture)), "scale": .integer(1),
    ]
    let parameters: JSON = [
      "format": "jpeg", "quality": .integer(Self.pictureQuality), "clip": clip, "captureBeyondViewport": .flag(true),
    ]
    let question = tab.devTools.ask("Page.captureScreenshot", parameters, in: tab.session)
    return try? tab.answer(to: question, within: Patience.load)["data"]?.string
  }
}
