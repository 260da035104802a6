import Documents
import Support

/// Loading a page in utter's own browser.
extension Tabs {
  private static let viewport: JSON = ["width": .integer(1280), "height": .integer(800)]
  /// A page that changes nothing and asks for nothing for this long is still.
  private static let stillness: Duration = .milliseconds(300)
  private static let betweenSurveys: Duration = .milliseconds(50)
  /// A request that has been open for this long is taken for one that stays open.
  private static let longestRequest: Duration = .seconds(3)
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
    let warnings = try waitUntilStill(tab)
    devTools.tell("Network.disable", in: tab.session)
    return (tab, context, warnings)
  }

  private func navigate(_ tab: Tab, to url: String) throws {
    let (documentCount, remedy) = (tab.documentCount, "check the address, and that its server is running")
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

  private func waitUntilStill(_ tab: Tab) throws -> [Diagnostic] {
    var warnings = try tab.waitUntilLoaded().map { [$0] } ?? []
    let deadline = Instant.now + Patience.settling
    var (last, lastStir) = (Survey(), Instant.now)
    while Instant.now - lastStir < Self.stillness {
      guard Instant.now < deadline else {
        let cause = "the page was still changing after \(Patience.settling.inWholeSeconds)"
        warnings.append(Diagnostic(cause, remedy: "it is read as it was then"))
        break
      }
      let survey = try tab.persistently { try tab.survey() }
      let isFetching = tab.openRequests.values.contains { .now - $0 < Self.longestRequest }
      if survey.changes != last.changes || isFetching { lastStir = .now }
      last = survey
      try devTools.wait(within: Self.betweenSurveys) { false }
    }
    if let status = last.httpStatus, status >= Self.firstErrorStatus {
      throw Diagnostic(
        "its server answered with the status \(status)",
        remedy: "check the address; to hear an error page, open it in a browser and use --browser")
    }
    return warnings
  }
}
