import SpokenText
import Support

package enum Priority: String, Keyword {
  case low, `default`, high
}

/// Stands for a text of any length, so that comparing two takes no time and gives neither away.
package struct Fingerprint: Equatable, Sendable {
  private let hash: Int

  package init(of text: some Hashable) { hash = text.hashValue }
}

/// What scheduling needs to know of an announcement, besides its priority.
package struct AnnouncementDetails: Equatable, Sendable {
  /// Used to find duplicates.
  let text: Fingerprint
  let characterCount: Int
  /// A newer announcement with the same key takes this one's place in the queue.
  private(set) var key: Fingerprint?
  /// How long after its arrival it is still worth starting.
  private(set) var lifetime: Duration?

  package init(of text: RichText, key: String?, lifetime: Duration?) {
    self.text = Fingerprint(of: text.key)
    characterCount = text.characterCount
    self.key = key.map(Fingerprint.init)
    self.lifetime = lifetime
  }

  /// The details for a `repeat` of this announcement, which nothing replaces and which does not expire.
  package var repeated: AnnouncementDetails {
    var details = self
    (details.key, details.lifetime) = (nil, nil)
    return details
  }
}

/// One utterance, as much of it as scheduling needs.
package struct Item: Equatable, Sendable {
  /// A serial number.
  package typealias ID = Int

  package enum Kind: Equatable, Sendable {
    case title, focus, value, scroll, echo
    case hint(after: ID)
    case announcement(Priority)
    /// An app's tone. It is brief, and of little use once late, so it is scheduled as a high announcement is.
    case tone
    case direct(DirectDetails)
  }

  /// Waiting speech keeps its order of arrival within a band, and earlier bands go first.
  enum Band: Comparable {
    case urgent, hurried, ordinary, unhurried, hints
  }

  package internal(set) var id: ID
  package let kind: Kind
  let announcement: AnnouncementDetails?
  var arrival: Duration = .zero
  /// For a hint: when it may start, once its description has finished.
  var due: Duration?
  /// Whether it says again what was cut.
  var isRepeat = false
  /// Whether it is a default announcement that asked to be queued.
  var isPolite = false
  var isHurried = false
  /// Whether it had begun when its client was paused.
  var wasSuspended = false

  var key: Fingerprint? { announcement?.key }
  var expiry: Duration? { announcement?.lifetime.map { arrival + $0 } }
  var isHigh: Bool { band == .urgent }
  var isHint: Bool { if case .hint = kind { true } else { false } }

  var band: Band {
    switch priority {
    case .high?: .urgent
    case .default?: isHurried ? .hurried : .ordinary
    case .low?: .unhurried
    case nil: .hints
    }
  }

  /// A hint has none, and waits behind all that has one.
  private var priority: Priority? {
    switch kind {
    case .announcement(let priority): priority
    case .direct(let direct): direct.urgency.priority
    case .tone: Priority.high
    case .title, .focus, .value, .scroll, .echo: Priority.default
    case .hint: nil
    }
  }

  func mayStart(at now: Duration) -> Bool {
    guard let due else { return !isHint }
    return due <= now
  }
}
