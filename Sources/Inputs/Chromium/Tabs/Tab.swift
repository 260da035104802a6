import Documents
import Support
import TreeFormats
import UITree

/// One page of a browser with all its frames, as far as the browser's notices tell of it.
final class Tab {
  enum Loading {
    case done
    /// The page wants to go elsewhere, and the browser may yet refuse.
    case requested(at: Instant)
    /// Until the server answers, Chromium holds back every question.
    case awaitingResponse(since: Instant)
    case underWay(since: Instant)
  }

  /// A change of address without a load. Its title may come a moment later.
  enum AddressChange {
    case none
    /// The page has not been looked at since.
    case unseen
    /// The page had no new title when it was looked at. The change is forgotten once the user goes on.
    case untitled
  }

  /// Which of the browser's dialogs wait for somebody to answer. The rest are dismissed, which is to say no.
  enum HeldDialogs {
    case none, questions, all
  }

  /// The DevTools target id, which is the main frame's id too.
  let id: String
  let session: String
  let devTools: DevTools
  /// The session of each frame that is in another process than its parent.
  var sessionsByFrame: [String: String] = [:]
  /// For the same frames, the session that has the element which holds each.
  var ownerSessions: [String: String] = [:]
  /// The sessions of the tab's workers, while its network is followed.
  var workerSessions: Set<String> = []
  var isOpenedByUtter = false
  var loading = Loading.done
  private var hasAskedToLeave = false
  var addressChange = AddressChange.none
  var secretsSeen = SecretsSeen()
  var isClosed = false
  var adoptedNodes: Set<FrameNode> = []
  var liveRegions: [World: LiveRegions] = [:]
  var updatedNodes = UpdatedNodes()

  private(set) var worldsByFrame: [String: World] = [:]
  /// How many documents the tab has loaded since utter attached.
  private(set) var documentCount = 0
  private(set) var hasCrashed = false
  private(set) var showsDialog = false
  /// Only for a tab whose network is followed.
  var requests: RequestLog?
  var heldDialogs: HeldDialogs
  private var frameNumbers: [String: Int]
  private var lastFrameNumber = 0
  private var place: String?

  init(id: String, session: String, devTools: DevTools, heldDialogs: HeldDialogs) {
    self.heldDialogs = heldDialogs
    self.id = id
    self.session = session
    self.devTools = devTools
    frameNumbers = [id: 0]
  }

  /// Whether a question can be answered now.
  var isReachable: Bool {
    if case .awaitingResponse = loading { false } else { isRunning }
  }

  /// A dialog of the browser's stops a page until it is answered.
  private var isRunning: Bool { !isClosed && !hasCrashed && !showsDialog }

  var sessions: [String] { [session] + sessionsByFrame.values }

  /// What `ElementKey` knows a frame by.
  func number(ofFrame frame: String) -> Int {
    if let number = frameNumbers[frame] { return number }
    lastFrameNumber += 1
    frameNumbers[frame] = lastFrameNumber
    return lastFrameNumber
  }

  func frame(numbered number: Int) -> String? { frameNumbers.first { $0.value == number }?.key }

  /// When its load is no longer worth waiting for, or `nil` if there is none to wait for.
  func endOfWait(allowing timeout: Duration) -> Instant? {
    guard isRunning else { return nil }
    return switch loading {
    case .done: nil
    case .requested(let time): time + Timeout.brief
    case .awaitingResponse(let start), .underWay(let start): start + timeout
    }
  }

  func answerDialog(accepting accepts: Bool) {
    devTools.tell("Page.handleJavaScriptDialog", ["accept": .bool(accepts)], in: session)
  }

  /// Says whether there is an earlier page. A tab of utter's own starts on a blank one, which does not count.
  func goBack() throws -> Bool {
    let history = try devTools.answer(to: devTools.ask("Page.getNavigationHistory", in: session))
    let earlier = history["entries"]?.array?.prefix(max(0, history["currentIndex"]?.integer ?? 0)).last
    guard let earlier, earlier["url"]?.string != "about:blank" else { return false }
    devTools.tell("Page.navigateToHistoryEntry", ["entryId": earlier["id"]], in: session)
    return true
  }

  func removeWorlds(where isGone: (World) -> Bool) {
    for (frame, world) in worldsByFrame where isGone(world) {
      (worldsByFrame[frame], liveRegions[world]) = (nil, nil)
      if frame != id { frameNumbers[frame] = nil }
    }
    adoptedNodes = adoptedNodes.filter { !isGone($0.world) }
  }

  /// For the session of a frame that has gone, or crashed.
  func forget(session gone: String?) {
    removeWorlds { $0.session == gone }
    requests?.forget(session: gone)
    workerSessions = workerSessions.filter { $0 != gone }
    sessionsByFrame = sessionsByFrame.filter { $0.value != gone }
    ownerSessions = ownerSessions.filter { sessionsByFrame[$0.key] != nil }
  }

  /// `world` is the name of the script's isolated world.
  func take(_ notice: Notice, world: String) -> PageEvent? {
    let isOfMainFrame = (notice["frameId"] ?? notice["frame"]?["id"])?.string == id
    switch notice.kind {
    case .contextCreated: addWorld(notice, named: world)
    case .contextDestroyed: removeWorlds { $0.uniqueID == notice["executionContextUniqueId"]?.string }
    case .contextsCleared: removeWorlds { $0.session == notice.session }
    case .crashed: return noteCrash(of: notice.session)
    case .reloadedAfterCrash: hasCrashed = false
    case .dialogOpened:
      showsDialog = heldDialogs == .all || (heldDialogs == .questions && notice["type"]?.string != "alert")
      if !showsDialog { answerDialog(accepting: false) }
      return PageEvent(dialogSaying: notice["message"]?.string, secrets: secretsSeen)
    case .dialogClosed:
      showsDialog = false
      return .changed
    case .requestBegan, .responseBegan, .dataReceived, .requestFinished, .requestFailed:
      requests?.take(notice, isOfMainFrame: isOfMainFrame)
    case .requestPaused: serveLocalFile(for: notice)
    case .navigationRequested, .startedNavigating: return isOfMainFrame ? noteDeparture(notice) : nil
    case .navigated, .documentOpened: return isOfMainFrame ? noteNewDocument(notice) : .changed
    case .routed:
      if isOfMainFrame { noteRoute(to: notice["url"]?.string) }
      return .changed
    case .stoppedLoading:
      if isOfMainFrame { loading = .done }
      return .changed
    case .loaded:
      // This alone ends the load of a document that a script has written.
      if notice.session == session, case .underWay = loading { loading = .done }
      return .changed
    case .nodesUpdated:
      updatedNodes.add(notice["nodes"]?.asList.map(AXNode.init) ?? [], in: notice.session ?? "")
      return .changed
    case .treeReloaded:
      updatedNodes.giveUp()
      return .changed
    case .attached, .detached, .reported: break
    }
    return nil
  }

  private func addWorld(_ notice: Notice, named name: String) {
    guard let context = notice["context"], context["name"]?.string == name, let session = notice.session,
      let frame = context["auxData"]?["frameId"]?.string, let id = context["id"]?.integer,
      let uniqueID = context["uniqueId"]?.string
    else { return }
    worldsByFrame[frame] = World(session: session, id: id, uniqueID: uniqueID)
  }

  private func noteCrash(of crashed: String?) -> PageEvent {
    forget(session: crashed)
    guard crashed == session else { return .changed }
    (hasCrashed, showsDialog, loading) = (true, false, .done)
    return .fault(.crashed)
  }

  private func noteDeparture(_ notice: Notice) -> PageEvent? {
    if notice.kind == .navigationRequested {
      guard notice["disposition"]?.string == "currentTab" else { return nil }
      hasAskedToLeave = true
      if case .done = loading { loading = .requested(at: .now) }
    } else if notice["navigationType"]?.string?.lowercased().hasSuffix("samedocument") != true {
      loading = .awaitingResponse(since: .now)
      defer { hasAskedToLeave = false }
      return hasAskedToLeave ? nil : .sentElsewhere
    }
    return nil
  }

  private func noteNewDocument(_ notice: Notice) -> PageEvent {
    let isWhole = notice["type"]?.string == "BackForwardCacheRestore"
    loading = isWhole ? .done : .underWay(since: .now)
    hasCrashed = false
    addressChange = .none
    frameNumbers = [id: 0]
    lastFrameNumber = 0
    place = Self.place(of: notice["frame"]?["url"]?.string)
    documentCount += 1
    secretsSeen = SecretsSeen()
    devTools.clearTimeouts(in: session)
    return notice.kind == .documentOpened ? .shown : .changed
  }

  private func noteRoute(to url: String?) {
    if Self.place(of: url) != place {
      addressChange = .unseen
      if !isOpenedByUtter { requests?.forgetFailures() }
    }
    place = Self.place(of: url)
    if case .requested = loading { loading = .done }
  }

  /// A new query alone is a search or a filter, and no new page.
  private static func place(of url: String?) -> String? { url?.replacing(/\?[^#]*/, with: "") }
}

/// A DOM node, as one frame's world knows it.
struct FrameNode: Hashable {
  let world: World
  let node: Int
}
