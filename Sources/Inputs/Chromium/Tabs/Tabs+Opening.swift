import Documents
import Support

/// Loading a page in utter's own browser.
extension Tabs {
  private static let viewport: JSON = [
    "width": .integer(OwnBrowser.windowSize.width), "height": .integer(OwnBrowser.windowSize.height),
  ]
  private static let firstErrorStatus = 400

  /// A tab that shares no cookie with any other, once its page is still. There is a warning if it never came to be.
  func open(_ url: String) throws -> (tab: Tab, context: JSON?, warnings: [Diagnostic]) {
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
    _ = try devTools.answer(to: devTools.ask("Network.enable", in: tab.session), within: Patience.launch)
    try navigate(tab, to: url)
    let warnings = [try tab.waitUntilLoaded(), try tab.waitUntilStill()].compactMap(\.self)
    if let status = try tab.persistently(tab.survey).httpStatus, status >= Self.firstErrorStatus {
      throw Diagnostic(
        "its server answered with the status \(status)",
        remedy: "check the address; to hear an error page, open it in a browser and use --browser")
    }
    return (tab, context, warnings)
  }

  private func navigate(_ tab: Tab, to url: String) throws {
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
    if answer["isDownload"]?.bool == true { throw Diagnostic("it is a download, and no page", remedy: "name a page") }
    if let error = answer["errorText"]?.string { throw Diagnostic("the page failed to load: \(error)", remedy: remedy) }
    try devTools.wait(within: Patience.answer) { tab.documentCount > documentCount || tab.hasCrashed }
  }
}
