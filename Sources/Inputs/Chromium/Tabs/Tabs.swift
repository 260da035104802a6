import Documents
import Navigation
import POSIX
import Support

/// A browser's tabs. Each is given the script before its first document starts.
final class Tabs {
  /// The browser's own windows are pages too.
  private static let ownInterface = ["devtools://", "chrome://omnibox", "chrome-extension://"]

  /// The handler must not wait for the browser.
  var onEvent: (PageEvent, Tab) -> Void = { _, _ in }
  let devTools: DevTools
  /// In the order in which they came.
  private(set) var all: [Tab] = []

  /// In a browser that is not utter's own, every dialog is left for its user to answer.
  var heldDialogs: Tab.HeldDialogs {
    didSet { for tab in all { tab.heldDialogs = heldDialogs } }
  }

  private let ownBrowser: OwnBrowser?
  private let script: PageScript
  /// The frames that have reported since they were last told that they are heard.
  private var reporters: Set<World> = []

  init(of source: BrowserSource, isEager: Bool, keypad: [Keystroke]? = nil, cancellation: Descriptor? = nil) throws {
    switch source {
    case .running(let address, _):
      (ownBrowser, devTools, heldDialogs) = (nil, try DevToolsServer(at: address).connect(), .all)
    case .own(let environment):
      let browser = try OwnBrowser.start(environment: environment, cancellation: cancellation)
      (ownBrowser, devTools, heldDialogs) = (browser, browser.devTools, .none)
    }
    script = PageScript(isEager: isEager, keypad: keypad)
    devTools.cancellation = cancellation
    devTools.onNotice = { [unowned self] in take($0) }
    do {
      if ownBrowser == nil { try devTools.requireRecentVersion() }
      if case .running(_, let page?) = source {
        try attach(toPage: page)
      } else {
        _ = try devTools.answer(to: devTools.ask("Target.setAutoAttach", Self.attachingToAll))
      }
    } catch is DevTools.Failure {
      throw Unavailable("the browser does not let utter listen", remedy: "check that it is a Chromium, and responds")
    }
  }

  /// Returns once all that the pages have reported so far has been taken. A page answers in order, so any question
  /// will do. One that is slow to answer is not waited for again until it has.
  func flush() throws {
    _ = try? devTools.answer(to: devTools.ask("Browser.getVersion"))
    var flushed: Set<String> = []
    // The answers can bring news of more frames.
    for _ in 0..<Tab.deepestFrame {
      let questions = all.filter(\.isReachable).flatMap { tab in
        tab.sessions.filter { !devTools.isLate($0) && flushed.insert($0).inserted }.map {
          (tab, tab.releaseObjects(in: $0))
        }
      }
      try devTools.wait(within: script.isEager ? Timeout.brief : Timeout.answer) {
        questions.allSatisfy { tab, question in devTools.hasAnswer(to: question) || !tab.isReachable }
      }
      guard !questions.isEmpty else { break }
      for (_, question) in questions where !devTools.hasAnswer(to: question) { devTools.noteLate(question) }
    }
  }

  /// The tab that the browser showed when utter attached. If it is still loading, it is marked so.
  func shownTab() throws -> Tab? {
    try flush()
    let states = all.map { (tab: $0, state: (try? $0.loadState()) ?? LoadState()) }
    guard let (tab, state) = states.max(by: { $0.state.prominence < $1.state.prominence }) else { return nil }
    if !state.isLoaded, case .done = tab.loading { tab.loading = .underWay(since: .now) }
    return tab
  }

  /// A frame reports only so much, and a change only once, until it is told this.
  func acknowledgeReports() {
    for world in reporters { devTools.tell("Runtime.evaluate", world.evaluating("utter.heard()"), in: world.session) }
    reporters = []
    guard !script.isEager else { return }
    for tab in all { for world in tab.liveRegions.keys { tab.liveRegions[world]?.endStreaks() } }
  }

  /// Leaves a browser that is not utter's own as it was.
  func leave() {
    guard ownBrowser == nil else { return }
    devTools.cancellation = nil
    let goodbyes = all.filter(\.isReachable).flatMap { tab in
      tab.worldsByFrame.values.map { tab.ask("utter.stop()", in: $0) }
    }
    try? devTools.wait(within: Timeout.brief) { goodbyes.allSatisfy(devTools.hasAnswer) }
  }

  private static let attachingToAll: JSON = [
    "autoAttach": .flag(true), "waitForDebuggerOnStart": .flag(true), "flatten": .flag(true),
  ]

  private static let keepingNoBodies: JSON = ["maxTotalBufferSize": .integer(1), "maxResourceBufferSize": .integer(1)]

  private func tab(with session: String?) -> Tab? {
    session.flatMap { session in all.first { $0.sessions.contains(session) || $0.workerSessions.contains(session) } }
  }

  private func take(_ notice: Notice) {
    switch notice.kind {
    case .attached: return attach(notice)
    case .detached: return detach(notice["sessionId"]?.string ?? "")
    default: break
    }
    guard let tab = tab(with: notice.session) else { return }
    let events = notice.kind == .reported ? report(notice, from: tab) : [tab.take(notice, world: script.world)]
    for case let event? in events { onEvent(event, tab) }
  }

  private func report(_ notice: Notice, from tab: Tab) -> [PageEvent?] {
    let isSource = { (world: World) in
      world.session == notice.session && world.id == notice["executionContextId"]?.integer
    }
    guard notice["name"]?.string == script.world, let (frame, world) = tab.worldsByFrame.first(where: { isSource($1) }),
      let payload = notice["payload"]?.string, let report = try? JSONParser.parse(Array(payload.utf8))
    else { return [] }
    reporters.insert(world)
    guard report["type"]?.string == "region" else {
      return [PageEvent(report: report, frame: frame, secrets: tab.secretsSeen)]
    }
    let isPrivate = report.copiesSecret(among: tab.secretsSeen)
    return tab.liveRegions[world, default: LiveRegions()].take(
      report, from: frame, isPrivate: isPrivate, isEager: script.isEager)
  }

  private func attach(toPage id: String) throws {
    let question = devTools.ask("Target.attachToTarget", ["targetId": .string(id), "flatten": .flag(true)])
    guard (try? devTools.answer(to: question)) != nil, !all.isEmpty else {
      throw Unavailable("the browser has no page with the id \(id)", remedy: "give the targetId of one that is open")
    }
  }

  private func attach(_ notice: Notice) {
    guard let session = notice["sessionId"]?.string, let target = notice["targetInfo"],
      let id = target["targetId"]?.string
    else { return }
    let (type, url) = (target["type"]?.string, target["url"]?.string ?? "")
    if type == "page", !Self.ownInterface.contains(where: url.hasPrefix) {
      let tab = Tab(id: id, session: session, devTools: devTools, heldDialogs: heldDialogs)
      // A tab that a page has opened is about to go somewhere.
      let isNew = notice["waitingForDebugger"]?.bool == true
      if isNew, target["openerId"] != nil { tab.loading = .requested(at: .now) }
      // When utter speaks aloud, it does not wait for a page's requests.
      if !script.isEager { tab.requests = RequestLog() }
      all.append(tab)
      followRequests(of: tab, in: session)
      install(in: session)
    } else if type == "iframe", let tab = tab(with: notice.session) {
      (tab.sessionsByFrame[id], tab.ownerSessions[id]) = (session, notice.session)
      followRequests(of: tab, in: session)
      install(in: session)
    } else if type == "worker", let tab = tab(with: notice.session), tab.requests != nil {
      tab.workerSessions.insert(session)
      followRequests(of: tab, in: session)
      devTools.tell("Runtime.runIfWaitingForDebugger", in: session)
    } else {
      // A service worker would wait for us to start it, and would never be stopped while we stay.
      devTools.tell("Runtime.runIfWaitingForDebugger", in: session)
      devTools.tell("Target.detachFromTarget", ["sessionId": .string(session)], in: notice.session)
    }
  }

  private func followRequests(of tab: Tab, in session: String) {
    if tab.requests != nil { devTools.tell("Network.enable", Self.keepingNoBodies, in: session) }
  }

  private func install(in session: String) {
    let world = JSON.string(script.world)
    let adding = { (source: String) -> JSON in ["source": .string(source), "runImmediately": .flag(true)] }
    let calls: KeyValuePairs<String, JSON> = [
      "Inspector.enable": [:], "Page.enable": [:], "Runtime.enable": [:], "Accessibility.enable": [:],
      "Runtime.addBinding": ["name": world, "executionContextName": world],
      "Page.addScriptToEvaluateOnNewDocument": adding(script.listener) + ["worldName": world],
      "Page.addScriptToEvaluateOnNewDocument": adding(script.notifyWrapper),
      "Target.setAutoAttach": Self.attachingToAll, "Runtime.runIfWaitingForDebugger": [:],
    ]
    for (method, parameters) in calls { devTools.tell(method, parameters, in: session) }
  }

  private func detach(_ session: String) {
    devTools.clearTimeouts(in: session)
    guard let tab = tab(with: session) else { return }
    tab.forget(session: session)
    tab.isClosed = tab.session == session
    all.removeAll(where: \.isClosed)
    onEvent(.changed, tab)
  }
}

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
    let id = try devTools.answer(to: creation, within: Timeout.launch)["targetId"]?.string
    try devTools.wait(within: Timeout.answer) { all.contains { $0.id == id } }
    guard let tab = all.first(where: { $0.id == id }) else {
      throw DevTools.Failure.unanswered(within: Timeout.answer)
    }

    let screen: JSON = ["deviceScaleFactor": .integer(1), "mobile": .bool(false)]
    devTools.tell("Emulation.setDeviceMetricsOverride", Self.viewport + screen, in: tab.session)
    // Without this, a headless page may never be told of the focus.
    devTools.tell("Emulation.setFocusEmulationEnabled", ["enabled": .flag(true)], in: tab.session)
    (tab.requests, tab.isOpenedByUtter) = (RequestLog(), true)
    let following = devTools.ask("Network.enable", Self.keepingNoBodies, in: tab.session)
    _ = try devTools.answer(to: following, within: Timeout.launch)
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
      answer = try devTools.answer(to: question, within: Timeout.response)
    } catch DevTools.Failure.unanswered {
      throw Diagnostic("its server did not answer within \(Timeout.response.inWholeSeconds)", remedy: remedy)
    } catch DevTools.Failure.refused {
      throw Diagnostic("that is no address of a page", remedy: "write one such as http://localhost:8000/")
    }
    if answer["isDownload"]?.bool == true {
      throw Diagnostic("this address is a download, not a page", remedy: "name a page")
    }
    let error = answer["errorText"]?.string
    let isHiddenFromBrowser = error != nil && !isServed && url.localPath != nil
    if let error, !isHiddenFromBrowser { throw Diagnostic("the page failed to load: \(error)", remedy: remedy) }
    try devTools.wait(within: Timeout.answer) { tab.documentCount > documentCount || tab.hasCrashed }
    guard isHiddenFromBrowser else { return }
    tab.serveLocalFiles()
    try navigate(tab, to: url, isServed: true)
  }
}

/// The browser to use.
package enum BrowserSource: Sendable {
  /// With a `page`, which is a DevTools target id, no other tab is touched or heard.
  case running(BrowserAddress, page: String? = nil)
  /// One that utter starts, with these variables.
  case own(environment: [String: String])
}
