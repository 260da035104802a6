import Documents
import Support

/// Loading a page in utter's own browser.
extension Tabs {
  private static let viewport: JSON = [
    "width": .integer(OwnBrowser.windowSize.width), "height": .integer(OwnBrowser.windowSize.height),
  ]

  /// A tab that shares no cookie with any other, once its page has loaded or is no longer worth waiting for.
  func open(_ url: String) throws -> (tab: Tab, context: JSON?) {
    let context = try devTools.answer(to: devTools.ask("Target.createBrowserContext"))["browserContextId"]
    devTools.tell("Browser.setDownloadBehavior", ["behavior": "deny", "browserContextId": context])
    let creation = devTools.ask("Target.createTarget", ["url": "about:blank", "browserContextId": context])
    let id = try devTools.answer(to: creation, within: Patience.launch)["targetId"]?.string
    try devTools.wait(within: Patience.answer) { all.contains { $0.id == id } }
    guard let tab = all.first(where: { $0.id == id }) else {
      throw DevTools.Failure.unanswered(within: Patience.answer)
    }

    let screen: JSON = ["deviceScaleFactor": .integer(1), "mobile": .bool(false)]
    devTools.tell("Emulation.setDeviceMetricsOverride", Self.viewport + screen, in: tab.session)
    // Without this, a headless page may never be told of the focus.
    devTools.tell("Emulation.setFocusEmulationEnabled", ["enabled": .flag(true)], in: tab.session)
    (tab.requests, tab.isOpenedByUtter) = (RequestLog(), true)
    let following = devTools.ask("Network.enable", Self.keepingNoBodies, in: tab.session)
    _ = try devTools.answer(to: following, within: Patience.launch)
    try navigate(tab, to: url)
    _ = try tab.waitUntilLoaded()
    try tab.requireArrival()
    return (tab, context)
  }

  private func navigate(_ tab: Tab, to url: String, isServed: Bool = false) throws {
    let documentCount = tab.documentCount
    let remedy = "check the address, and that its server is running"
    let answer: JSON
    do {
      let question = devTools.ask("Page.navigate", ["url": .string(url)], in: tab.session)
      answer = try devTools.answer(to: question, within: Patience.response)
    } catch DevTools.Failure.unanswered {
      throw Diagnostic("its server did not answer within \(Patience.response.inWholeSeconds)", remedy: remedy)
    } catch DevTools.Failure.refused {
      throw Diagnostic("that is no address of a page", remedy: "write one such as http://localhost:8000/")
    }
    if answer["isDownload"]?.bool == true {
      throw Diagnostic("this address is a download, not a page", remedy: "name a page")
    }
    let error = answer["errorText"]?.string
    let isHiddenFromBrowser = error != nil && !isServed && url.localPath != nil
    if let error, !isHiddenFromBrowser { throw Diagnostic("the page failed to load: \(error)", remedy: remedy) }
    try devTools.wait(within: Patience.answer) { tab.documentCount > documentCount || tab.hasCrashed }
    guard isHiddenFromBrowser else { return }
    tab.serveLocalFiles()
    try navigate(tab, to: url, isServed: true)
  }
}

extension Tab {
  /// Throws if a page that utter has opened is an error page, or only the start of one. It may have gone on to another.
  func requireArrival() throws {
    guard isOpenedByUtter, let requests else { return }
    if let status = try persistently(loadState).httpStatus, status >= RequestLog.firstError {
      throw Diagnostic(
        "its server answered with the status \(status)",
        remedy: "check the address; to hear an error page, open it in a browser and use --browser")
    }
    if let failure = requests.failureOfPage { throw failure }
  }
}
