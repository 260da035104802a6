import ScreenReader
import Support

enum NotificationKind: String, Keyword {
  case indexMarks, begin, end, cancel, pause, resume

  static func all(named name: String) throws(Answer) -> [NotificationKind] {
    if name.lowercased() == "all" { return allCases }
    guard let kind = Self(loosely: name) else { throw .invalidParameter }
    return [kind]
  }

  fileprivate var answer: Answer {
    switch self {
    case .indexMarks: Answer(700, "INDEX MARK")
    case .begin: Answer(701, "BEGIN")
    case .end: Answer(702, "END")
    case .cancel: Answer(703, "CANCELED")
    case .pause: Answer(704, "PAUSED")
    case .resume: Answer(705, "RESUMED")
    }
  }
}

/// Tells one client what becomes of its messages, as far as it asked to be told.
package struct Notifier: Sendable {
  private struct OpenMessage {
    let id: Int
    let kinds: Set<NotificationKind>
    /// Indexed by their order in the message.
    var marksAhead: ArraySlice<String>
    let size: Int
    let earliestNotification: Duration
  }

  /// Python's library listens for a message's notifications only once it has read the message's id.
  private static let timeToListen: Duration = .milliseconds(15)

  /// About how many bytes the names of open messages' marks take.
  package private(set) var size: Int = 0
  private let client: ClientID
  /// By the number of the request.
  private var open: [Int: OpenMessage] = [:]
  private var waiting: ArraySlice<(due: Duration, bytes: [UInt8])> = []

  package init(client: ClientID) { self.client = client }

  package var hasMoreToTell: Bool { !open.isEmpty || !waiting.isEmpty }
  /// When `takeWhatIsDue` next has something.
  package var deadline: Duration? { waiting.first?.due }

  /// `now` is when the client was given the message's id.
  package mutating func follow(_ message: ParsedMessage, as request: Int, at now: Duration) {
    guard !message.notifications.isEmpty else { return }
    let marks = message.notifications.contains(.indexMarks) ? message.markNames : []
    let size = marks.reduce(0) { $0 + MemoryLayout<String>.size + $1.utf8.count }
    open[request] = OpenMessage(
      id: message.id, kinds: message.notifications, marksAhead: marks[...], size: size,
      earliestNotification: now + Self.timeToListen)
    self.size += size
  }

  package mutating func note(_ milestone: Milestone, of request: Int) {
    guard var message = open.removeValue(forKey: request) else { return }
    switch milestone {
    case .started: tell(.begin, of: message)
    case .marks(let count): tellMarks(of: &message, upTo: count)
    case .paused: tell(.pause, of: message)
    case .resumed: tell(.resume, of: message)
    case .finished:
      tellMarks(of: &message, upTo: .max)
      tell(.end, of: message)
    case .cancelled: tell(.cancel, of: message)
    }
    if milestone == .finished || milestone == .cancelled { size -= message.size } else { open[request] = message }
  }

  /// In the order in which things happened.
  package mutating func takeWhatIsDue(at now: Duration) -> [UInt8] {
    let bytes = waiting.prefix { $0.due <= now }.flatMap(\.bytes)
    waiting = waiting.drop { $0.due <= now }
    if waiting.isEmpty { waiting = [] }
    return bytes
  }

  private mutating func tellMarks(of message: inout OpenMessage, upTo count: Int) {
    while message.marksAhead.startIndex < count, let name = message.marksAhead.popFirst() {
      tell(.indexMarks, of: message, mark: name)
    }
  }

  private mutating func tell(_ kind: NotificationKind, of message: OpenMessage, mark: String? = nil) {
    guard message.kinds.contains(kind) else { return }
    let data = [String(message.id), String(client), mark].compactMap(\.self)
    waiting.append((message.earliestNotification, kind.answer.with(data).bytes))
  }
}
