import Documents
import Listening
import POSIX
import Support

/// A connection to a browser, in the DevTools protocol. It blocks, and every wait has an end.
final class DevTools {
  /// A call whose answer is wanted.
  struct Question {
    fileprivate let id: Int
    let session: String?
  }

  /// Why a question has no answer. The connection is still of use.
  enum Failure: Error {
    /// As when the element or the document has gone.
    case refused(String)
    case unanswered(within: Duration)
    /// The page can answer nothing for now, since it is navigating, has crashed or shows a dialog.
    case interrupted
    case tooLarge
  }

  /// With more open at once, each side could be left waiting for the other to read.
  static let mostOpenQuestions = 200
  /// Before this, the browser does not tell when a navigation starts, and a script cannot follow ARIA's references.
  private static let oldestChromium = 135

  /// The handler may call `tell`, but must not wait for an answer.
  var onNotice: (Notice) -> Void = { _ in }
  /// Once this is readable, every wait throws as if the browser had gone.
  var cancellation: Descriptor?
  /// Chromium's major version, if the browser names one.
  private(set) var version: Int?

  private let socket: Descriptor
  private var framing: any Framing
  private var lastID = 0
  private var awaited: Set<Int> = []
  private var answers: [Int: Result<JSON, Failure>] = [:]
  /// The question that has timed out in each session. Until it is answered, that session's new questions fail at once.
  private var overdue: [String?: (id: Int, timeout: Duration)] = [:]
  /// The question that is slow in each session. That session's new questions are still sent and waited for.
  private var late: [String?: Int] = [:]
  private var end: Unavailable?

  init(over socket: Descriptor, framing: any Framing) {
    self.socket = socket
    self.framing = framing
    socket.limitSending(to: Timeout.answer)
  }

  /// An older browser would answer most questions, and so be half read.
  func requireRecentVersion() throws {
    let answer = try answer(to: ask("Browser.getVersion"))
    // A browser that only embeds Chromium names it in its user agent, which a test may also have replaced.
    let versions = ["product", "userAgent"].lazy.compactMap { key in
      answer[key]?.string?.firstMatch(of: /(?:Chrome|Chromium|Edg)\/(\d+)/).flatMap { Int($0.1) }
    }
    version = versions.first
    guard let version, version < Self.oldestChromium else { return }
    throw Unavailable(
      "the browser is Chromium \(version), and utter needs \(Self.oldestChromium) or later",
      remedy: "upgrade it, or name a newer one with \(OwnBrowser.variable)")
  }

  /// Calls a method, and never looks at the answer.
  func tell(_ method: String, _ parameters: JSON = [:], in session: String? = nil) {
    lastID += 1
    let call: JSON = [
      "id": .integer(lastID), "method": .string(method), "params": parameters, "sessionId": .string(session),
    ]
    send(framing.bytes(of: Array(call.compactText.utf8)))
  }

  /// Several can be asked before any is waited for.
  func ask(_ method: String, _ parameters: JSON = [:], in session: String? = nil) -> Question {
    if let stuck = overdue[session] {
      // Nothing is added to the questions of a page that is stuck.
      lastID += 1
      answers[lastID] = .failure(.unanswered(within: stuck.timeout))
    } else {
      tell(method, parameters, in: session)
      awaited.insert(lastID)
    }
    return Question(id: lastID, session: session)
  }

  func hasAnswer(to question: Question) -> Bool { answers[question.id] != nil }

  func answer(
    to question: Question, within timeout: Duration = Timeout.answer, while isReachable: () -> Bool = { true }
  )
    throws -> JSON
  {
    defer { awaited.remove(question.id) }
    try wait(within: timeout) { hasAnswer(to: question) || !isReachable() }
    if let answer = answers.removeValue(forKey: question.id) { return try answer.get() }
    guard isReachable() else { throw Failure.interrupted }
    overdue[question.session] = (question.id, timeout)
    throw Failure.unanswered(within: timeout)
  }

  /// Discards the answers that nobody has waited for, so that they do not pile up.
  func dropOpenQuestions() { (awaited, answers) = ([], [:]) }

  /// For a session that has gone, or has a new document.
  func clearTimeouts(in session: String) { (overdue[session], late[session]) = (nil, nil) }

  func noteLate(_ question: Question) { late[question.session] = question.id }
  func isLate(_ session: String) -> Bool { late[session] != nil || overdue[session] != nil }

  /// Takes messages until the condition holds, the time is up or `waker` is readable. It throws if the browser has gone.
  func wait(within timeout: Duration?, orFor waker: Descriptor? = nil, until isDone: () -> Bool) throws {
    let deadline = timeout.map { Instant.now + $0 }
    while !isDone() {
      if let end { throw end }
      let left = deadline.map { $0 - .now }
      let ready = Descriptor.firstReadable(of: [cancellation, waker, socket].compactMap(\.self), within: left)
      if let ready, ready === cancellation { throw Unavailable.browserHasGone }
      guard ready === socket else { return }
      receive()
      // A flood must not put the deadline off.
      if let left, left <= .zero { return }
    }
  }

  private func send(_ bytes: [UInt8]) {
    if end == nil, !socket.sendAll(bytes) { end = .browserHasGone }
  }

  private func receive() {
    let bytes = socket.receive()
    do {
      for arrival in bytes.isEmpty ? [.end] : try framing.take(bytes) {
        switch arrival {
        case .message(let message): take(message)
        case .oversized(let start): if case .answer(let id) = Envelope(start) { settle(id, as: .failure(.tooLarge)) }
        case .answerDue(let answer): send(answer)
        case .end: end = .browserHasGone
        }
      }
    } catch {
      end = Unavailable("the browser cannot be understood: \(error)", remedy: "check that it is Chromium's DevTools")
    }
  }

  private func take(_ message: [UInt8]) {
    switch Envelope(message) {
    case .unwanted: break
    case .answer(let id): settle(id, as: Self.outcome(of: try? JSONParser.parse(message)))
    case .other:
      guard let json = try? JSONParser.parse(message) else { return }
      if let id = json["id"]?.integer { settle(id, as: Self.outcome(of: json)) } else { Notice(json).map(onNotice) }
    }
  }

  private func settle(_ id: Int, as outcome: @autoclosure () -> Result<JSON, Failure>) {
    if let (session, _) = overdue.first(where: { $0.value.id == id }) { overdue[session] = nil }
    if let (session, _) = late.first(where: { $0.value == id }) { late[session] = nil }
    if awaited.remove(id) != nil { answers[id] = outcome() }
  }

  /// What Chromium writes is well formed, so an answer that cannot be parsed is past the parser's limits.
  private static func outcome(of answer: JSON?) -> Result<JSON, Failure> {
    guard let answer else { return .failure(.tooLarge) }
    return answer["result"].map(Result.success) ?? .failure(.refused(answer["error"]?["message"]?.string ?? ""))
  }
}

extension Array {
  /// Slices that are small enough to have a question open for each element.
  var inBatchesOfQuestions: [ArraySlice<Element>] {
    stride(from: 0, to: count, by: DevTools.mostOpenQuestions).map { self[$0...].prefix(DevTools.mostOpenQuestions) }
  }
}

extension Unavailable {
  static let browserHasGone = hasGone("browser")
}
