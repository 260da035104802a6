import Documents
import Listening
import Support

/// What a page is fetching, and what it has failed to fetch.
struct RequestLog {
  private struct Request {
    let type: String
    let url: String
    let session: String?
    let start = Instant.now
    var hasResponse = false
    /// The bytes still to come, if the body's length was announced.
    var missingBytes: Int?

    /// Whether the request can bring what a listener hears, as a picture or a font cannot.
    var bringsContent: Bool { ["Document", "Script", "Stylesheet", "XHR", "Fetch"].contains(type) }

    /// Whether the page is not whole until the request ends. A body of no stated length may be an endless stream.
    var isAwaited: Bool {
      let mayStream = missingBytes == nil && ["Fetch", "Document"].contains(type)
      return bringsContent && !(hasResponse && mayStream)
    }
  }

  private static let endlessTypes: Set<String> = ["EventSource", "Media", "Ping"]
  static let firstError = 400
  private static let firstServerError = 500
  /// A picture or a font can start a script, so it is waited for a little.
  private static let timeForOtherRequests: Duration = .seconds(3)
  /// For a page to show what it has fetched.
  private static let timeToUseAnswer: Duration = .milliseconds(200)

  /// An address that has been asked for this often is being polled.
  private static let requestsOfPoll = 4
  private static let mostRecentNames = 32

  private var lastAnswered: (name: String, at: Instant)?
  private var recentNames: [String] = []
  private var open: [String: Request] = [:]
  private var pageURL = ""
  private var firstUse: Instant?
  /// Why each address failed, until a later request for it succeeds.
  private var failures: [String: String] = [:]

  var isBusy: Bool { open.values.contains { $0.bringsContent || .now - $0.start < Self.timeForOtherRequests } }

  /// Why the page's own document did not arrive whole.
  var failureOfPage: Diagnostic? {
    failures[pageURL].map { Diagnostic("the page did not arrive whole: \($0)", remedy: "check its server") }
  }

  /// Why each of the page's other requests failed.
  var otherFailures: [Diagnostic] {
    failures.filter { $0.key != pageURL }.sorted { $0.key < $1.key }.map { url, reason in
      Diagnostic(
        "the page's request for \(url.asRequestName) failed: \(reason)",
        remedy: "check its server, or if the page is whole without it, name a text of the page with --wait-for")
    }
  }

  /// Why the page may yet change, or lack something.
  var reasonUnready: Diagnostic? {
    let justAnswered = lastAnswered.flatMap { .now - $0.at < Self.timeToUseAnswer ? $0.name : nil }
    let awaited = awaitedRequest(olderThan: .zero) ?? justAnswered
    let cause = awaited.map { "the page is still waiting for \($0)" } ?? (failureOfPage ?? otherFailures.first)?.cause
    return cause.map { Diagnostic($0) }
  }

  /// The name of the oldest request that the page is not whole without, if it has been open for this long.
  func awaitedRequest(olderThan age: Duration) -> String? {
    open.values.filter { $0.isAwaited && .now - $0.start >= age }.min { $0.start < $1.start }?.url.asRequestName
  }

  /// The oldest request that may yet cause speech. Those from before the user's first action do not count.
  var pendingAnswer: PendingRequest? {
    let pending = open.values.filter { request in request.isAwaited && firstUse.map { request.start >= $0 } != false }
    return pending.min { $0.start < $1.start }.map { PendingRequest(name: $0.url.asRequestName, age: .now - $0.start) }
  }

  mutating func noteUse() {
    firstUse = firstUse ?? .now
    forgetFailures()
  }

  mutating func forget(session: String?) { open = open.filter { $0.value.session != session } }

  /// A failed request matters only until the user goes on. The page's own failure is kept.
  mutating func forgetFailures() { failures = failures.filter { $0.key == pageURL } }

  mutating func take(_ notice: Notice, isOfMainFrame: Bool) {
    guard let id = notice["requestId"]?.string else { return }
    if let request = open[id], request.isAwaited, request.type != "Document" { noteAnswer(to: request) }
    switch notice.kind {
    case .requestBegan: begin(id, notice, isOfMainFrame: isOfMainFrame)
    case .responseBegan: respond(id, with: notice["response"])
    case .dataReceived: receive(id, bytes: notice["dataLength"]?.integer ?? 0)
    case .requestFailed: fail(id, notice)
    default: open[id] = nil
    }
  }

  private mutating func noteAnswer(to request: Request) {
    let name = request.url.asRequestName
    if recentNames.count(where: { $0 == name }) < Self.requestsOfPoll { lastAnswered = (name, .now) }
  }

  private mutating func begin(_ id: String, _ notice: Notice, isOfMainFrame: Bool) {
    let (type, url) = (notice["type"]?.string ?? "", notice["request"]?["url"]?.string ?? "")
    if type == "Document", isOfMainFrame { (open, failures, recentNames, pageURL, firstUse) = ([:], [:], [], url, nil) }
    // A worker's script has no loader, and its end is told only to the worker.
    let isWorkersScript = notice["loaderId"]?.string == "" && !["Fetch", "XHR"].contains(type)
    guard !Self.endlessTypes.contains(type), !isWorkersScript else { return }
    open[id] = Request(type: type, url: url, session: notice.session)
    recentNames = recentNames.suffix(Self.mostRecentNames) + [url.asRequestName]
  }

  private mutating func respond(_ id: String, with response: JSON?) {
    guard var request = open.removeValue(forKey: id) else { return }
    let status = response?["status"]?.integer ?? 0
    // A page expects some of its questions to be refused, but not to lack a script.
    let isError = status >= (request.type == "Script" ? Self.firstError : Self.firstServerError)
    let isPartOfPage = request.bringsContent && isOwn(request) && request.url != pageURL
    failures[request.url] = isError && isPartOfPage ? "status \(status)" : nil
    guard response?["mimeType"]?.string != "text/event-stream" else { return }

    let header = { (name: String) in response?["headers"]?.members?.first { $0.key.lowercased() == name }?.value }
    request.hasResponse = true
    // Only decoded bytes are counted as they come.
    if header("content-encoding") == nil { request.missingBytes = header("content-length")?.string.flatMap { Int($0) } }
    open[id] = request
    receive(id, bytes: 0)
  }

  /// A `fetch` whose body the page never reads is never said to have finished.
  private mutating func receive(_ id: String, bytes: Int) {
    guard let request = open[id], let missing = request.missingBytes else { return }
    open[id]?.missingBytes = missing - bytes
    if missing <= bytes, request.type == "Fetch" { open[id] = nil }
  }

  /// Another site that cannot be reached at all is left out, since analytics usually cannot be reached from CI. So is a
  /// frame that never began, which the tree shows.
  private mutating func fail(_ id: String, _ notice: Notice) {
    guard let request = open.removeValue(forKey: id), request.bringsContent else { return }
    let isByChoice =
      notice["canceled"]?.bool == true || notice["blockedReason"] != nil || notice["corsErrorStatus"] != nil
    let (wasCutOff, isPage) = (request.hasResponse, request.url == pageURL)
    let isOwnResource = isOwn(request) && request.type != "Document"
    guard !isByChoice, wasCutOff || isPage || isOwnResource else { return }
    failures[request.url] = notice["errorText"]?.string ?? ""
  }

  private func isOwn(_ request: Request) -> Bool { request.url.host != nil && request.url.host == pageURL.host }
}

extension String {
  private static let longestRequestName = 200

  fileprivate var host: Substring? { prefixMatch(of: /https?:\/\/(\[[^\]]*\]|[^\/?#:]*)/)?.1 }

  /// A request's query can hold anything that the page knows.
  fileprivate var asRequestName: String {
    String(prefix { $0 != "?" }).clipped(toBytes: Self.longestRequestName).withoutCredentials
  }
}
