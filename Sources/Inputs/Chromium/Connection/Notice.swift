import Documents
import Support

/// Something that the browser tells without being asked.
struct Notice {
  /// The notices that utter follows. Others are skipped unparsed, so a page gains nothing by flooding its console.
  enum Kind: String {
    case attached = "Target.attachedToTarget"
    case detached = "Target.detachedFromTarget"
    case crashed = "Inspector.targetCrashed"
    case reloadedAfterCrash = "Inspector.targetReloadedAfterCrash"
    case contextCreated = "Runtime.executionContextCreated"
    case contextDestroyed = "Runtime.executionContextDestroyed"
    case contextsCleared = "Runtime.executionContextsCleared"
    case reported = "Runtime.bindingCalled"
    case navigationRequested = "Page.frameRequestedNavigation"
    case startedNavigating = "Page.frameStartedNavigating"
    case navigated = "Page.frameNavigated"
    case stoppedLoading = "Page.frameStoppedLoading"
    case loaded = "Page.loadEventFired"
    case routed = "Page.navigatedWithinDocument"
    case documentOpened = "Page.documentOpened"
    case dialogOpened = "Page.javascriptDialogOpening"
    case dialogClosed = "Page.javascriptDialogClosed"
    case requestBegan = "Network.requestWillBeSent"
    case responseBegan = "Network.responseReceived"
    case dataReceived = "Network.dataReceived"
    case requestFinished = "Network.loadingFinished"
    case requestFailed = "Network.loadingFailed"
    case nodesUpdated = "Accessibility.nodesUpdated"
    /// A load, and a modal dialog that opens or closes, end all the subscriptions to nodes.
    case treeReloaded = "Accessibility.loadComplete"
    case requestPaused = "Fetch.requestPaused"
  }

  let kind: Kind
  /// `nil` for a notice from the browser itself.
  let session: String?
  private let parameters: JSON?

  init?(_ json: JSON) {
    guard let kind = json["method"]?.string.flatMap(Kind.init) else { return nil }
    (self.kind, session, parameters) = (kind, json["sessionId"]?.string, json["params"])
  }

  subscript(key: String) -> JSON? { parameters?[key] }
}

/// What a message's first bytes tell of it. Chromium writes the `id` or the `method` first.
enum Envelope {
  case answer(to: Int)
  case unwanted
  case other

  private static let bytesExamined = 64

  init(_ message: [UInt8]) {
    let start = String(decoding: message.prefix(Self.bytesExamined), as: UTF8.self)
    let value = { (opening: String) in start.hasPrefix(opening) ? start.dropFirst(opening.count) : nil }
    if let id = value(#"{"id":"#).flatMap({ Int($0.prefix(while: \.isNumber)) }) {
      self = .answer(to: id)
    } else if let method = value(#"{"method":""#)?.prefix(while: { $0 != "\"" }) {
      self = Notice.Kind(rawValue: String(method)) == nil ? .unwanted : .other
    } else {
      self = .other
    }
  }
}
